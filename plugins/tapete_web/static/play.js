// The open game: showing each scene, and deciding what is asked for next.

import { ask, complain, request, say } from "./api.js";
import { byId, capital, el, fill } from "./dom.js";
import { keepFocus } from "./keyboard.js";
import { animate, drawLinks, snapshot } from "./motion.js";
import { Picker } from "./picker.js";
import { drawSidebar } from "./sidebar.js";
import { drawTable, keyed } from "./table.js";

export let scene = null;
export let picker = null;
let timer = 0;
let latest = 0;

const button = (name, onclick, more = {}) =>
  el(
    `button.${more.primary ? "primary" : ""}`,
    { onclick, id: `do-${name}`, disabled: more.disabled },
    say(name, more),
  );

/** Show the scene that a request brings, unless a later request has been made meanwhile. */
export async function visit(path, options) {
  const mine = ++latest;
  clearTimeout(timer);
  byId("table").ariaBusy = "true";
  try {
    const next = await ask(path, options);
    if (mine === latest) show(next);
    return next;
  } catch (error) {
    if (mine !== latest) return null;
    if (error.status === 409) return refresh();
    complain(error);
    if (scene?.waiting === "step") fill(byId("actions"), button("retry", refresh));
    return null;
  } finally {
    if (mine === latest) byId("table").ariaBusy = "false";
  }
}

const change = (verb, more) =>
  visit(`games/${scene.id}/${verb}`, { body: { version: scene.version, ...more } });

export const refresh = () => visit(`games/${scene.id}`);
export const replay = (moment) => visit(`games/${scene.id}`, { query: { moment } });
export const undo = () => change("undo");

export async function save() {
  const file = await (await request(`games/${scene.id}/save`, { body: {} })).blob();
  const link = el("a", {
    href: URL.createObjectURL(file),
    download: `${scene.variant}-${scene.turn}.json`,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function load(file) {
  const loaded = await visit("load", { body: file });
  if (loaded?.result) await replay(0);
}

function show(next) {
  const pace = Number(byId("pace").value);
  const sameEyes = scene?.id === next.id && scene.viewer === next.viewer;
  const moved = scene?.id === next.id && scene.moves < next.moves;
  const before = snapshot();
  const refocus = keepFocus();
  if (scene?.id !== next.id) showTable(true);
  scene = next;
  history.replaceState(null, "", `#${scene.id}`);
  complain();
  Object.assign(byId("table").dataset, { waiting: scene.waiting, version: scene.version });
  fill(byId("effects"));
  drawTable(scene);
  drawSidebar(scene, !sameEyes);
  byId("bar").dataset.phase = [scene.turn && say("turn", { n: scene.turn }), capital(scene.phase)]
    .filter(Boolean)
    .join("\n");
  picker = scene.decision && new Picker(scene.decision, send);
  if (!picker) BARS[scene.waiting]();
  drawLinks();
  // Nothing of what the last viewer alone could see may linger.
  for (const key of sameEyes ? [] : before.keys()) if (!keyed(key)) before.delete(key);
  if (moved && pace) animate(before, scene, pace);
  byId("undo").disabled = !scene.can_undo || scene.waiting === "replay";
  byId("save").disabled = byId("replay").disabled = false;
  refocus();
  dispatchEvent(new CustomEvent("scene", { detail: scene }));
  if (scene.waiting === "step") {
    const news = scene.log.filter((line) => line.fresh).length;
    timer = setTimeout(() => change("step"), pace * Math.min(news * 0.4 + (news ? 0.6 : 0), 2));
  }
}

/** Put the table in front, or else the new-game form. */
export function showTable(shown) {
  byId("table").hidden = !shown;
  byId("setup").hidden = shown;
}

function send(option) {
  if (byId("table").ariaBusy !== "true") change("move", { option });
}

function bar(text, ...actions) {
  fill(byId("prompt"), text);
  fill(byId("actions"), actions);
}

const news = () =>
  scene.log
    .filter((line) => line.fresh)
    .slice(0, 3)
    .map((line) => line.text)
    .join(" ");

function banner(title, ...rest) {
  bar(news());
  byId("hand").append(el(".banner", { role: "status" }, el("h2", {}, title), rest));
}

/** What stands in the place of a question when there is none to answer. */
const BARS = {
  step: () => bar(news() || say("thinking", scene.seats[scene.deciding])),

  handover() {
    const { name } = scene.seats[scene.deciding];
    banner(
      say("hand_over", { name }),
      button("ready", () => change("seat"), { name, primary: true }),
    );
  },

  over() {
    const { winners, finished, reason } = scene.result;
    const name = new Intl.ListFormat(document.documentElement.lang).format(
      winners.map((seat) => scene.seats[seat].name),
    );
    const outcome = [finished ? "draw" : "unfinished", "wins"][winners.length] ?? "win";
    const again = button("new", () => byId("new").click(), { primary: true });
    banner(
      say(outcome, { name }),
      el("p", {}, capital(reason)),
      button("replay", () => replay(0)),
      again,
    );
  },

  replay() {
    const { moment, moments } = scene;
    const slider = {
      type: "range",
      id: "moment",
      max: moments - 1,
      value: moment,
      "aria-label": say("replay"),
    };
    bar(
      news(),
      button("previous", () => replay(moment - 1), { disabled: moment === 0 }),
      el("input", { ...slider, onchange: (event) => replay(event.target.value) }),
      button("next", () => replay(moment + 1), { disabled: moment === moments - 1, primary: true }),
      button("resume", refresh),
    );
  },
};
