// The first screen: start an expansion or a game, or open a set.

import { ask, say, studio } from "./api.js";
import { button, capital, el, labelled, tick } from "./parts.js";

const page = (set) => `?${new URLSearchParams({ set })}`;

export function start() {
  const { bases, sets, folder } = studio.start;
  const option = (value, heading, summary, checked) =>
    el(
      "label.option",
      {},
      el("input", { type: "radio", name: "base", value, checked }),
      el("small", {}, say(value ? "expansion_of" : "from_scratch")),
      el("b", {}, heading),
      el("span", {}, summary),
    );
  async function create() {
    if (!form.reportValidity()) return;
    const { name, base, workbook } = form.elements;
    const body = { name: name.value, base: base.value, workbook: workbook.checked };
    location = page((await ask("new", body)).set);
  }
  const go = button("create", create, {}, "primary");
  const workbook = tick("workbook", say("in_excel"));
  const form = el(
    "form.panel",
    {
      onsubmit: (event) => (event.preventDefault(), go.click()),
      onchange: () => (workbook.hidden = !form.elements.base.value),
    },
    el("h2", {}, say("start_new")),
    el(
      ".options",
      {},
      bases.map(({ name, title, summary }, n) => option(name, capital(title), summary, !n)),
      option("", say("new_game"), say("new_game_help"), !bases.length),
    ),
    labelled(say("name"), el("input", { name: "name", required: true, autocomplete: "off" })),
    el(".buttons", {}, workbook, go),
  );
  const open = el(
    "section.panel",
    {},
    el("h2", {}, say("open_set", { folder })),
    el(
      ".sets",
      {},
      sets.map((name) => el("a.button", { href: page(name) }, name)),
    ),
  );
  const heading = [el("h1", {}, say("studio")), el("p.tagline", {}, say("tagline"))];
  return { node: el(".start.felt", {}, heading, sets.length && open, form) };
}
