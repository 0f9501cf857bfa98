// Beside the table: one card large enough to read, and the log.

import { say } from "./api.js";
import { back, card, cardOf } from "./card.js";
import { byId, el, fill } from "./dom.js";

function closeUp(face, piece = {}) {
  fill(byId("closeup"), card(face, { ...piece, key: undefined, closeup: true }));
}

/** Show the card that an event is over, if it is over one. */
export function inspect(event) {
  const shown = cardOf(event.target.closest(".card, .tab"));
  if (shown) closeUp(shown.face, shown.piece);
}

/** With `reset`, the close-up is turned over, since it may show the last viewer's card. */
export function drawSidebar(scene, reset) {
  const lines = scene?.log ?? [];
  const item = ({ text, kind, fresh, card: named }) =>
    el(
      `li.${kind === "turn" ? "turn" : ""}.${fresh ? "fresh" : ""}`,
      { onpointerover: named && (() => closeUp(scene.faces[named.name])) },
      text,
    );
  const log = fill(byId("log"), lines.map(item));
  log.setAttribute("aria-label", say("log"));
  log.scrollTop = log.scrollHeight;
  const latest = scene?.decision?.source ?? lines.find((line) => line.fresh && line.card)?.card;
  if (latest) closeUp(scene.faces[latest.name]);
  else if (reset) fill(byId("closeup"), back("whole", scene?.backs.hand, scene?.aspect));
}
