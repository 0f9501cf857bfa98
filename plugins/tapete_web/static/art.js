// A picture for a card that has none: a landscape and an emblem, both fixed by its name.

import { el, svg } from "./dom.js";

function chance(text) {
  let state = 2166136261;
  for (const letter of text) state = Math.imul(state ^ letter.codePointAt(0), 16777619);
  return (low, high) => {
    state = Math.imul(state ^ (state >>> 15), 2246822507) + 0x9e3779b9;
    return low + ((state >>> 8) / 2 ** 24) * (high - low);
  };
}

function ridge(between, level, height, opacity) {
  let d = "M-20 110";
  for (let x = -20, up = true; x < 135; x += between(7, 17), up = !up) {
    d += `L${x} ${level - (up ? between(height / 3, height) : between(0, height / 4))}`;
  }
  return svg("path", { d: `${d}V110Z`, class: "ridge", opacity });
}

function emblem(between) {
  const points = Math.floor(between(3, 9));
  const petals = (length, turn, name) => {
    const [width, waist] = [between(2, 34 / points + 2), length * between(0.3, 0.8)];
    const bend = between(0, 1) < 0.5 ? ["L", 1] : ["Q", 2];
    const side = (sign) => `${bend[0]}${sign * width * bend[1]} ${-waist}`;
    const d = `M0 0${side(1)} 0 ${-length}${side(-1)} 0 0`;
    return Array.from({ length: points }, (_, n) =>
      svg("path", { d, class: name, transform: `rotate(${((n + turn) * 360) / points})` }),
    );
  };
  return svg(
    "g",
    { transform: "translate(50 46)" },
    svg("circle", { r: between(22, 29), class: "halo" }),
    svg("circle", { r: between(14, 21), class: "ring" }),
    petals(between(14, 21), 0.5, "under"),
    petals(between(20, 25), 0, "over"),
    svg("circle", { r: between(2.5, 5.5), class: "eye" }),
  );
}

export function art(name) {
  const between = chance(name);
  const star = () => svg("circle", { cx: between(0, 100), cy: between(0, 55), r: 0.5, class: "over" });
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" },
    Array.from({ length: 10 }, star),
    ridge(between, 70, 22, 0.35),
    emblem(between),
    ridge(between, 78, 12, 0.8),
  );
  return el(".art", { "--hue": Math.round(between(0, 360)) }, picture);
}
