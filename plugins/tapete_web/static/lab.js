// The card lab: a form that is checked and drawn as a card while it is typed.

import { ask, complain, say } from "./api.js";
import { back, card } from "./card.js";
import { byId, el, fill } from "./dom.js";
import { input, labelled, menu } from "./inputs.js";
import { deal, variant } from "./setup.js";

const TYPING_PAUSE = 180;
// Fields that show on a card, and that a copy of it keeps although the form has no room for them.
const KEPT = ["art_focus", "art_fit", "artist", "set"];

const lab = byId("lab");
let about = null;
let timer = 0;
let latest = 0;

addEventListener("variant", () => lab.hidden || openLab());

const draftKey = () => `draft:${variant}`;
const written = () =>
  Object.fromEntries(
    [...new FormData(byId("draft"))].filter(([name, value]) => value || name === "name"),
  );

export async function openLab() {
  about = await ask("lab", { query: { name: variant } }).catch(complain);
  if (!about) return;
  const opening = lab.hidden;
  showLab(true);
  const names = [["", say("start_from")], ...about.cards.map(({ name }, n) => [String(n), name])];
  const copy = (event) => event.target.value && drawDraft(about.cards[event.target.value]);
  const find = { type: "search", placeholder: say("words"), "aria-label": say("words") };
  fill(
    lab,
    el(
      "header",
      {},
      el("h2", {}, say("lab")),
      menu({ id: "model", onchange: copy, "aria-label": say("start_from") }, names),
      el(
        "button",
        { id: "close-lab", onclick: () => (showLab(false), byId("open-lab").focus()) },
        say("close"),
      ),
    ),
    el("form", { id: "draft", oninput: edit, onsubmit: (event) => event.preventDefault() }),
    el("ul", { id: "problems", "aria-live": "polite" }),
    el(
      ".buttons",
      {},
      el("button", { id: "copy", onclick: copyYaml }, say("yaml")),
      el("button.primary", { id: "try", onclick: () => deal(written()) }, say("try")),
    ),
    el("pre", { id: "yaml", hidden: true }),
    about.words.length &&
      el("input", { ...find, oninput: (event) => drawWords(event.target.value) }),
    el("ul", { id: "words" }),
  );
  drawWords("");
  drawDraft(JSON.parse(localStorage.getItem(draftKey())) ?? { name: say("new_card") });
  if (opening) byId("draft").elements.script.focus();
}

function showLab(shown) {
  lab.hidden = !shown;
  byId("side").hidden = shown;
}

function drawDraft(values) {
  const type = about.types.find(({ name }) => name === values.type) ?? about.types[0];
  const plain = (name) =>
    labelled(about.labels[name], el("input", { name, value: values[name], autocomplete: "off" }));
  const extras = Object.keys(about.labels).filter((n) => !type.fields.some((f) => f.name === n));
  const types = about.types.map(({ name, label }) => [name, label]);
  const start = (field) => values[field.name] ?? (field.required && field.limits ? "1" : undefined);
  fill(
    byId("draft"),
    byId("preview") ?? el("", { id: "preview" }, back()),
    el(
      ".fields",
      {},
      plain("name"),
      labelled(about.labels.type, menu({ name: "type" }, types, type.name)),
      type.fields.map((field) => input(field, field.name, start(field))),
      extras.includes("art") && plain("art"),
      plain("flavor"),
      KEPT.filter((name) => extras.includes(name)).map((name) =>
        el("input", { type: "hidden", name, value: values[name] }),
      ),
    ),
    labelled(
      about.labels.script,
      el("textarea", { name: "script", rows: 3, spellcheck: "false" }, values.script),
    ),
    extras.includes("text") &&
      labelled(about.labels.text, el("textarea", { name: "text", rows: 1 }, values.text)),
  );
  check();
}

function edit(event) {
  if (event?.target.name === "type") {
    drawDraft(written());
    return byId("draft").elements.type.focus();
  }
  clearTimeout(timer);
  latest++;
  lab.ariaBusy = "true";
  timer = setTimeout(check, TYPING_PAUSE);
}

async function check() {
  const mine = ++latest;
  const draft = written();
  lab.ariaBusy = "true";
  localStorage.setItem(draftKey(), JSON.stringify(draft));
  const { face, yaml, problems } = await ask("lab", { body: { variant, card: draft } }).catch(
    ({ message }) => ({ problems: [{ message, severity: "error" }] }),
  );
  if (mine !== latest) return;
  lab.ariaBusy = "false";
  if (face) fill(byId("preview"), card(face));
  byId("preview").classList.toggle("stale", !face);
  byId("try").disabled = byId("copy").disabled = !face;
  fill(byId("yaml"), yaml);
  for (const control of byId("draft").elements) {
    control.ariaInvalid = problems.some(
      ({ field, severity }) => field === control.name && severity === "error",
    );
  }
  fill(
    byId("problems"),
    problems.length ? problems.map(problem) : el("li.fine", {}, say("no_problems")),
  );
}

function problem({ severity, message, excerpt, caret }) {
  const [, word, rest] = excerpt ? excerpt.slice(caret).match(/^(\S*)(.*)/s) : [];
  const place =
    excerpt && el("code", {}, excerpt.slice(0, caret), el("mark", {}, word || " "), rest);
  return el(`li.${severity}`, {}, message, place);
}

function copyYaml() {
  const yaml = byId("yaml");
  yaml.hidden = false;
  getSelection().selectAllChildren(yaml);
  // Where the clipboard is refused, the text is still on show and selected.
  navigator.clipboard?.writeText(yaml.textContent).catch(() => {});
}

function drawWords(sought) {
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const insert = (example) => {
    const { script } = byId("draft").elements;
    script.value = [script.value.trim(), example].filter(Boolean).join("\n");
    script.focus();
    edit();
  };
  const found = about.words.filter(({ help, example }) =>
    fold(`${example} ${help}`).includes(fold(sought)),
  );
  const item = ({ help, example }) =>
    el("li", {}, el("button", { onclick: () => insert(example) }, el("code", {}, example), help));
  fill(byId("words"), found.map(item));
}
