// Wiring the page's controls, and opening the game that the address names.

import { complain, greet, say } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { keepFocus, roam } from "./keyboard.js";
import { drawLinks } from "./motion.js";
import { load, picker, refresh, replay, save, scene, showTable, undo, visit } from "./play.js";
import { drawSetup } from "./setup.js";
import { drawSidebar, inspect } from "./sidebar.js";

const PACES = { slow: 1500, normal: 800, fast: 350, instant: 0 };

async function speak(swap) {
  const start = await greet(swap);
  const pace = localStorage.getItem("pace") ?? String(PACES.normal);
  const option = ([name, value]) =>
    el("option", { value, selected: String(value) === pace }, say(name));
  fill(byId("pace"), Object.entries(PACES).map(option));
  return start;
}

const CLICKS = {
  async new() {
    await drawSetup();
    showTable(false);
    byId("deal")?.focus();
  },
  async language() {
    const start = await speak(true);
    drawSidebar(null, true);
    if (scene) await (scene.moment === null ? refresh() : replay(scene.moment));
    await drawSetup(start);
  },
  "open-lab": async () => (await import("./lab.js")).openLab(),
  undo,
  save,
  load: () => byId("file").click(),
  replay: () => (showTable(true), replay(0)),
};
for (const [id, action] of Object.entries(CLICKS)) {
  byId(id).addEventListener("click", () => Promise.resolve(action()).catch(complain));
}

byId("pace").addEventListener("change", ({ target }) => localStorage.setItem("pace", target.value));
byId("file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await load(target.files[0]);
  target.value = "";
  if (scene) await drawSetup(undefined, scene.variant);
});

const table = byId("table");
table.addEventListener("pointerover", inspect);
table.addEventListener("focusin", inspect);
table.addEventListener("click", (event) => {
  // An attached card lies across its bearer, and stands for it unless it can be pressed itself.
  const bearer = event.target.closest(".tab:not(.lit, .picked)")?.closest(".spot").firstChild;
  const key = (bearer ?? event.target.closest("button[data-key]"))?.dataset.key;
  const touch = event.pointerType === "touch";
  if (!picker || event.target.closest("#bar") || (event.detail > 1 && !touch)) return;
  const refocus = keepFocus();
  const lit = event.target.closest(".lit");
  if (key) picker.press(key, touch);
  else picker.cancel();
  if (lit) refocus();
});
new ResizeObserver(drawLinks).observe(table);

addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (table.hidden || modified || event.target.closest("input, select, #lab, #log, dialog")) return;
  if (event.key === "Escape" && picker) {
    const refocus = keepFocus();
    picker.cancel();
    refocus();
  } else if (event.key === "u") byId("undo").click();
  else if (event.key === "p" && !event.repeat) byId("actions").querySelector(".primary")?.click();
  else if (roam(event.key)) event.preventDefault();
});

try {
  const start = await speak(false);
  drawSidebar(null, true);
  for (const address of start.scripts) await import(new URL(address, location));
  const id = location.hash.slice(1);
  if (id) await visit(`games/${encodeURIComponent(id)}`);
  await drawSetup(start, scene?.variant);
  showTable(Boolean(scene));
} catch (error) {
  complain(error);
}
