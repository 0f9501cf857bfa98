// The small things that several screens are made of.

import { address, reload, say, studio } from "./api.js";
import { byId, capital, el, fill, menu } from "./table/dom.js";

export { byId, capital, el, fill, menu };

const PAGE = 120;
let fading = 0;

export const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export const same = (a, b) =>
  Object.keys({ ...a, ...b }).every((key) => (a[key] ?? "") === (b[key] ?? ""));

export const title = (field) => capital(field.label.replaceAll("_", " "));
export const typeOf = (form) => studio.set.types.find(({ name }) => name === form.type);

/** Say something at the foot of the page. Only good news fades. */
export function notify(lines, kind = "good") {
  const box = byId("notice");
  clearTimeout(fading);
  box.hidden = !lines.length;
  box.className = kind;
  const close = el("button.quiet", { onclick: () => notify([]), "aria-label": say("close") }, "×");
  fill(
    box,
    el(
      "",
      {},
      lines.map((line) => el("p", {}, line)),
    ),
    close,
  );
  if (kind === "good" && lines.length < 2) fading = setTimeout(() => notify([]), 5000);
}

export const complain = (error) => notify([error.message], "bad");

/** Tell what a write did, and show the set as it now is. */
export async function wrote(answer) {
  await reload();
  notify(answer.notes, answer.saved === false ? "bad" : "good");
}

/** It is off while its action runs, and any error is shown. */
export function button(name, action, attributes = {}, kind = "") {
  async function onclick() {
    if (node.ariaBusy === "true") return;
    node.ariaBusy = "true";
    await (async () => action())().catch(complain);
    node.ariaBusy = "false";
  }
  const own = { type: "button", id: `do-${name}`, onclick, ...attributes };
  const node = el(`button.${kind}`, own, say(name));
  return node;
}

export function showDialog(heading, ...content) {
  const dialog = byId("dialog");
  const close = el(
    "button.quiet",
    { onclick: () => dialog.close(), "aria-label": say("close") },
    "×",
  );
  fill(dialog, el("header", {}, el("h2", {}, heading), close), content);
  dialog.showModal();
  return dialog;
}

/** Whether the designer agrees. `yes` names the button that does. */
export function confirmed(question, yes) {
  const answer = (value) => () => dialog.close(value);
  const buttons = [
    button("cancel", answer("")),
    button(yes, answer("yes"), { id: "do-confirm" }, "primary"),
  ];
  const dialog = showDialog(question, el(".buttons", {}, buttons));
  dialog.returnValue = "";
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }),
  );
}

export const labelled = (label, control, kind = "", help = undefined) =>
  el(`label.field.${kind}`, { title: help }, el("span", {}, label), control);

export const tick = (name, label, checked = false) =>
  el("label.tick", {}, el("input", { type: "checkbox", name, checked }), label);

export const search = (phrase, oninput, value = "") =>
  el("input", {
    type: "search",
    placeholder: say(phrase),
    "aria-label": say(phrase),
    oninput,
    value,
  });

export const deckChoices = (any) => [
  ["", say(any)],
  ...studio.set.decks.map(({ name, faults }) => [
    name,
    faults.length ? say("illegal_deck", { name }) : name,
  ]),
];

export const worst = (problems) =>
  problems.some(({ severity }) => severity === "error") ? "error" : problems[0]?.severity;

export const problemLine = ({ severity, message, where }, ...more) =>
  el(`li.${severity}`, {}, el("span.message", {}, message), where && el("small", {}, where), more);

/** A card as its template draws it. One that cannot be drawn shows what is written of it. */
export function picture({ name, text, picture: stamp }) {
  const src = stamp && address("picture", { card: name, v: stamp });
  const words = [el("b", {}, name), el("p", {}, text)];
  return el(
    ".face",
    {},
    words,
    src && el("img", { src, alt: "", loading: "lazy", onerror: ({ target }) => target.remove() }),
  );
}

/** Fill `node` a page at a time, as it is scrolled through. */
export function paged(node, items, draw) {
  node.watcher?.disconnect();
  fill(node);
  let shown = 0;
  function more() {
    node.watcher?.disconnect();
    node.append(...items.slice(shown, (shown += PAGE)).map(draw));
    if (shown >= items.length) return;
    node.watcher = new IntersectionObserver(([one]) => one.isIntersecting && more());
    node.watcher.observe(node.children[shown - PAGE / 4]);
  }
  more();
}

/** How many cards there are at each cost. With `pick`, each bar is a button. */
export function curve(costs, chosen = null, pick = null) {
  const known = costs.filter((cost) => cost !== null);
  if (!known.length) return null;
  const last = Math.min(10, Math.max(6, ...known));
  const counts = Array.from(
    { length: last + 1 },
    (_, n) => known.filter((c) => Math.min(c, 10) === n).length,
  );
  const bar = (count, cost) =>
    el(
      `${pick ? "button" : "div"}.bar`,
      {
        "--height": String(count / Math.max(...counts)),
        "aria-label": say("at_cost", { count, cost }),
        "aria-pressed": pick && String(chosen === cost),
        onclick: pick && (() => pick(chosen === cost ? null : cost)),
      },
      el("i", {}, el("small", {}, count ? String(count) : "")),
      el("span", {}, cost === 10 ? "10+" : String(cost)),
    );
  return el(".curve", { role: "group", "aria-label": say("curve") }, counts.map(bar));
}

/** Run `work` now, or once more when the run under way ends, so answers never pile up. */
export function latest(work) {
  let running = null;
  let again = false;
  async function run() {
    do {
      again = false;
      await work(() => again).catch(complain);
    } while (again);
    running = null;
  }
  return () => {
    again = true;
    return (running ??= run());
  };
}
