// The words of the language, grouped and explained. Only those that fit at the caret can be used.

import { say, studio } from "./api.js";
import { el, fill, fold, search, tick } from "./parts.js";

export function wordList(insert) {
  const list = el(".scroll.words");
  const finder = search("find_word", () => draw());
  const every = tick("every", say("all_words"));
  const opened = new Set();
  let fitting = new Map();
  let drawn = null;

  function draw() {
    const sought = fold(finder.value.trim());
    const all = sought || every.control.checked;
    const groups = Map.groupBy(studio.set.words, ({ kind }) => kind);
    const group = ([kind, words]) => {
      const items = words.flatMap((word) => {
        word.folded ??= word.spellings.map(fold);
        const text = fold(`${word.help} ${word.example}`);
        const found = word.folded.some((one) => one.includes(sought)) || text.includes(sought);
        const fits = word.folded.filter((one) => fitting.has(one));
        const best =
          fits.find((one) => sought && one.startsWith(sought)) ??
          fits.find((one) => text.includes(one)) ??
          fits[0];
        return found && (best || all) ? [item(word, fitting.get(best), text)] : [];
      });
      const onclick = () => opened.delete(kind) || opened.add(kind);
      const summary = el("summary", { onclick }, kind, el("small", {}, String(items.length)));
      return (
        items.length && el("details", { open: Boolean(sought) || opened.has(kind) }, summary, items)
      );
    };
    const shown = [...groups].map(group).filter(Boolean);
    fill(list, shown.length ? shown : el("p.empty", {}, say("no_words")));
    if (shown.length && shown.length < 3) for (const one of shown) one.open = true;
  }

  function item({ spellings, folded, help, example }, offer, text) {
    const name = offer?.[1] ?? spellings.find((_, n) => text.includes(folded[n])) ?? spellings[0];
    return el(
      "button.word",
      {
        disabled: !offer,
        title: offer ? spellings.join(", ") : say("does_not_fit"),
        onclick: () => insert(...offer),
      },
      el("b", {}, name),
      help && el("span", {}, help),
      fold(example) !== fold(name) && el("i", {}, example),
    );
  }

  every.addEventListener("change", draw);
  return {
    node: el("aside.vocabulary", {}, el("h3", {}, say("words")), finder, every, list),
    /** Each offer is where it would start, and a spelling. */
    offer(offers) {
      const key = JSON.stringify(offers);
      if (key === drawn) return;
      [drawn, fitting] = [key, new Map(offers.toReversed().map((one) => [fold(one[1]), one]))];
      draw();
    },
  };
}
