// Drawing one card: whole, as a tile on the mat, or face down.

import { say } from "./api.js";
import { art } from "./art.js";
import { el } from "./dom.js";

const shown = new WeakMap();

/** The face and piece that an element was drawn from, if it is a card. */
export const cardOf = (node) => shown.get(node);

const part = (name, text) => text && el(`span.${name}`, {}, text);
const notes = (piece) => [...(piece.keywords ?? []), ...(piece.notes ?? [])];

/** A number from the foot of the card, coloured if it is not the printed one. */
function stat(side, printed, [now, base] = []) {
  if (now === base || printed !== String(base)) return part(`stat.${side}`, printed);
  return part(`stat.${side}.${now > base ? "raised" : "lowered"}`, String(now));
}

/** `piece` is the copy in a game, if there is one; with a `key` the card can be pressed. */
export function card(face, piece = {}, shape = "whole") {
  const [left, right] = [0, 1].map((n) => piece.stats?.[n] ?? undefined);
  const stats = [stat("left", face.bottom_left, left), stat("right", face.bottom_right, right)];
  const length = [...face.lines, face.flavor].reduce((sum, line) => sum + line.length + 12, -12);
  const numbers = stats.map(
    (node, n) => node && `${[face.left_label, face.right_label][n]} ${node.textContent}`,
  );
  const spoken = [
    face.name,
    face.corner,
    face.type_line,
    ...numbers,
    ...face.lines,
    ...notes(piece),
  ];
  const tags = el(
    ".tags",
    {},
    shape === "tile" || piece.closeup ? piece.keywords?.map((tag) => part("tag", tag)) : [],
    piece.notes?.map((note) => part("tag.note", note)),
  );
  const node = el(
    `${piece.key ? "button" : "div"}.card.${shape}.${length ? "" : "plain"}`,
    {
      "data-key": piece.key,
      "data-marks": piece.marks?.join(" "),
      "aria-label": spoken.filter(Boolean).join(". "),
      tabindex: piece.key && -1,
      "--frame": face.frame,
      "--badge": face.badge_colour,
      "--name": Math.min(1, Math.sqrt(20 / face.name.length)),
      "--longest": Math.max(...face.name.split(" ").map((word) => word.length)),
      "--text": Math.min(1, Math.sqrt(85 / Math.max(length, 1))),
    },
    el("span.title", {}, part("name", face.name)),
    el(".window", {}, art(face), part("under", face.under_corner), part("badge", face.badge), tags),
    part("corner", face.corner),
    part("type", [face.type_line, face.subtitle].filter(Boolean).join(" · ")),
    el(
      ".text",
      {},
      face.lines.map((line) => part("line", line)),
      part("flavor", face.flavor),
    ),
    stats,
  );
  shown.set(node, { face, piece });
  return node;
}

/** The name of a card that lies under another. */
export function tab(face, piece) {
  const attributes = { "data-key": piece.key, tabindex: -1, "--frame": face.frame };
  const node = el("button.tab", attributes, face.name);
  shown.set(node, { face, piece });
  return node;
}

export const back = (shape = "whole") =>
  el(`.card.back.${shape}`, { role: "img", "aria-label": say("hidden") });
