// The designer's keywords, counters and laws.

import { link, say, studio } from "./api.js";
import { drafts, newDraft } from "./editor.js";
import { button, el, problemLine } from "./parts.js";

function section(name) {
  const [kept, saved] = [drafts(name), studio.set[name]];
  const item = (key, heading, text, problems = []) =>
    el(
      "a.entry",
      { href: link("edit", name, key), "data-name": heading },
      el("b", {}, heading, kept.get(key) && el("span.tag.unsaved", {}, say("unsaved"))),
      el("span", {}, text),
      el(
        "ul.problems",
        {},
        problems.map((one) => problemLine(one)),
      ),
    );
  const fresh = kept.names().filter((key) => !saved.some((entry) => entry.name === key));
  return el(
    "section.panel",
    {},
    el("h2", {}, say(name)),
    el("p.help", {}, say(`${name}_help`)),
    saved.map(({ name, text, form, problems }) => item(name, name, text || form.plural, problems)),
    fresh.map((key) =>
      item(key, kept.get(key).form.name ?? say(`new_${name}`), kept.get(key).form.script),
    ),
    button(`new_${name}`, () => newDraft(name)),
  );
}

export const mechanics = () => ({
  node: el(".page.thirds", {}, ["keywords", "counters", "laws"].map(section)),
});
