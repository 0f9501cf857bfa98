// Turning presses into a move: light what can come next, and send once only one move is left.

import { say } from "./api.js";
import { byId, capital, el, fill } from "./dom.js";
import { keyed } from "./table.js";

export class Picker {
  #picked = [];

  constructor(decision, send) {
    this.decision = decision;
    this.send = send;
    this.#show();
  }

  /** With `confirm`, as on a touch screen, a lone card is first picked up so that it can be read. */
  press(key, confirm) {
    const again = key === this.#picked.at(-1);
    let path = again ? this.#picked : [...this.#picked, key];
    if (!this.#ways(path).length) path = [key];
    const ways = this.#ways(path);
    const settled = ways.length === 1 && ways[0].rest.length === 0;
    const reading = confirm && !again && path.length === 1 && !key.startsWith("slot:");
    if (settled && !reading) return this.send(ways[0].option.index);
    this.#picked = ways.length && !again ? path : [];
    this.#show();
  }

  cancel() {
    this.#picked = [];
    this.#show();
  }

  /** The moves that start with `path`, each with what is left to press. */
  #ways(path) {
    return this.decision.options.flatMap((option) =>
      option.paths
        .filter((keys) => path.every((key, n) => keys[n] === key))
        .map((keys) => ({ option, rest: keys.slice(path.length) })),
    );
  }

  #show() {
    const picked = this.#picked;
    for (const node of byId("table").querySelectorAll(".lit, .picked")) {
      node.classList.remove("lit", "picked");
      node.removeAttribute("data-verb");
      node.tabIndex = -1;
    }
    for (const key of picked) keyed(key).classList.add("picked");
    const buttons = [];
    for (const { option, rest } of this.#ways(picked)) {
      const next = rest.length && keyed(rest[0]);
      if (next) {
        next.classList.add("lit");
        next.tabIndex = 0;
        if (picked.length) next.dataset.verb = option.verb;
      } else {
        const attributes = {
          "data-option": option.index,
          onclick: (event) => this.#click(event, option),
        };
        const primary = option.default || picked.length;
        buttons.push(el(`button.${primary ? "primary" : ""}`, attributes, capital(option.label)));
      }
    }
    const { prompt, source, cards } = this.decision;
    const card = cards.find(({ key }) => key === picked[0])?.name;
    const asker = source && !prompt.includes(source.name) ? `${source.name}: ` : "";
    fill(byId("prompt"), card ? say("picked", { card }) : asker + (prompt || say("your_move")));
    const cancel = picked.length && el("button", { onclick: () => this.cancel() }, say("cancel"));
    fill(byId("actions"), buttons, cancel);
  }

  /** The second half of a double click would land on the next question's button. */
  #click(event, option) {
    if (event.detail < 2) this.send(option.index);
  }
}
