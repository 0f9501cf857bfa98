// The box that a script is typed in: mistakes underlined, and completions at the caret.

import { el, fill } from "./parts.js";

export class ScriptBox {
  #offered = [];
  #chosen = 0;
  #problems = [];
  #changed;

  /** `changed` is called when the text or the caret does. */
  constructor(text, placeholder, changed) {
    const attributes = { name: "script", rows: 5, spellcheck: "false", placeholder };
    this.#changed = changed;
    this.input = el("textarea", { ...attributes, "aria-autocomplete": "list" }, text);
    this.mirror = el(".mirror", { "aria-hidden": "true" });
    this.list = el("ul.completions", { role: "listbox", hidden: true });
    this.node = el(".script", {}, this.mirror, this.input, this.list);
    this.input.addEventListener("input", () => (this.show([], []), changed(true)));
    this.input.addEventListener("keydown", (event) => this.#press(event));
    this.input.addEventListener("blur", () => this.list.hidden || this.#close());
    this.input.addEventListener("click", () => changed(false));
    this.input.addEventListener("keyup", ({ key }) => {
      if (/^(Arrow|Home|End)/.test(key) && this.list.hidden) changed(false);
    });
    this.input.selectionStart = text.length;
    this.show([], []);
  }

  get caret() {
    return this.input.selectionStart;
  }

  /** It goes through the browser's own editing, so that Ctrl-Z takes it back. */
  replace(start, end, text) {
    this.input.focus();
    this.input.setSelectionRange(start, end);
    document.execCommand("insertText", false, text);
  }

  /** Put a word at the caret, in place of what has been typed of it from `start`. */
  insert(start, word) {
    const before = this.input.value.slice(0, start);
    const opens = /(^|[.\n])\s*$/.test(before);
    const text = opens ? word[0].toUpperCase() + word.slice(1) : word;
    this.replace(start, this.caret, `${/[^\s("“«]$/.test(before) ? " " : ""}${text} `);
  }

  show(problems, completions) {
    const text = this.input.value;
    [this.#problems, this.#offered, this.#chosen] = [problems, completions, 0];
    const spots = problems
      .filter(({ at }) => at !== null)
      .map(({ at, severity }) => [at, severity]);
    if (completions.length) spots.unshift([completions[0][0], "anchor"]);
    const parts = [];
    let done = 0;
    for (const [at, kind] of spots.sort(([a], [b]) => a - b)) {
      if (at < done) continue;
      const [word] = text.slice(at).match(/^[\p{L}\p{N}]+|^\S?/u);
      parts.push(text.slice(done, at), el(`mark.${kind}`, {}, word));
      done = at + word.length;
    }
    fill(this.mirror, parts, `${text.slice(done)}\n`);
    this.#drawList();
  }

  #close() {
    this.show(this.#problems, []);
    this.#changed(false);
  }

  #drawList() {
    const anchor = this.mirror.querySelector(".anchor");
    const option = ([start, word], n) => {
      const onmousedown = (event) => (event.preventDefault(), this.insert(start, word));
      return el(
        "li",
        { role: "option", "aria-selected": String(n === this.#chosen), onmousedown },
        word,
      );
    };
    fill(this.list, this.#offered.map(option));
    this.list.hidden = !anchor;
    if (!anchor) return;
    this.list.style.left = `${Math.min(anchor.offsetLeft, this.node.clientWidth - 150)}px`;
    this.list.style.top = `${anchor.offsetTop + anchor.offsetHeight + 4}px`;
  }

  #press(event) {
    const count = this.#offered.length;
    const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (this.list.hidden || event.shiftKey) return;
    if (step !== undefined) {
      this.#chosen = (this.#chosen + step) % count;
      this.#drawList();
    } else if (event.key === "Tab" || (event.key === "Enter" && this.#chosen)) {
      this.insert(...this.#offered[this.#chosen]);
    } else if (event.key === "Escape") this.#close();
    else return;
    event.preventDefault();
  }
}
