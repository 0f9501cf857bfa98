// A picture for a card that has none: a landscape and an emblem, both fixed by its name.

import { el, svg } from "./dom.js";

// The symbols that a face may name as its emblem, each in a square from -20 to 20.
const SYMBOLS = {
  bolt: "M6-20-13 3h10L-7 20 13-5H3z",
  chevrons: "M0-19 16-6v9L0-10-16 3v-9zM0-3 16 10v9L0 6-16 19v-9z",
  club: "M-2 20h5L4 4l6-6-5 1 3-12C9-23-8-23-7-13l1 6-5-1 6 7z",
  coin: "M0-18a18 18 0 1 0 .1 0zM0-14a14 14 0 1 0 .1 0zM0-10 7 0 0 10-7 0z",
  crown: "M-15 8-19-12-8-2 0-17 8-2 19-12 15 8zM-15 11h30v5h-30z",
  cup: "M-14-18h28Q14 1 3 4v9l9 6h-24l9-6V4Q-14 1-14-18z",
  drop: "M0-20C5-9 13-2 13 6a13 13 0 0 1-26 0C-13-2-5-9 0-20z",
  eye: "M-21 0Q0-24 21 0 0 24-21 0zM0-9a9 9 0 1 0 .1 0zM0-4a4 4 0 1 0 .1 0z",
  heart: "M0 18C-30-3-13-27 0-9 13-27 30-3 0 18z",
  hourglass: "M-13-19h26v4h-3Q10-4 2 0q8 4 8 15h3v4h-26v-4h3Q-10 4-2 0q-8-4-8-15h-3z",
  moon: "M5-18A18 18 0 1 0 17 9 16 16 0 0 1 5-18z",
  shield: "M0-19Q8-14 16-14 17 11 0 20-17 11-16-14-8-14 0-19zM0-13V14Q12 7 11-10 6-10 0-13z",
  spark: "M0-21Q3-3 21 0 3 3 0 21-3 3-21 0-3-3 0-21z",
  star: "M0-20 5-7 19-6 8 3 12 17 0 9-12 17-8 3-19-6-5-7z",
  sword: "M0-22 4-15V6h7v4H2v6l2 3-4 3-4-3 2-3v-6h-9V6h7v-21z",
  tower: "M-14-18h6v5h5v-5h6v5h5v-5h6v10l-4 4 3 22H4V9a4 4 0 0 0-8 0v9h-9l3-22-4-4z",
};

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

function emblem(between, symbol) {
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
    { transform: "translate(50 48) scale(.95)" },
    svg("circle", { r: between(22, 29), class: "halo" }),
    svg("circle", { r: between(14, 21), class: "ring" }),
    symbol
      ? [
          petals(27, 0.5, "under"),
          svg("circle", { r: 20, class: "eye" }),
          svg("path", { d: symbol, class: "over", transform: "scale(.8)" }),
        ]
      : [
          petals(between(21, 26), 0, "under"),
          petals(between(11, 20), between(0, 1) < 0.6 ? 0.5 : 0, "over"),
          svg("circle", { r: between(2.5, 6), class: "eye" }),
        ],
  );
}

export function art({ name, emblem: symbol }) {
  const between = chance(name);
  const star = () =>
    svg("circle", { cx: between(0, 100), cy: between(0, 55), r: 0.5, class: "over" });
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" },
    Array.from({ length: 10 }, star),
    ridge(between, 70, 22, 0.35),
    emblem(between, Object.hasOwn(SYMBOLS, symbol) && SYMBOLS[symbol]),
    ridge(between, 78, 12, 0.8),
  );
  return el(".art", { "--hue": Math.round(between(0, 360)) }, picture);
}
