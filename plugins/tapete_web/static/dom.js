// Building elements. Strings always become text nodes, so nothing is ever read as markup.

export const byId = (id) => document.getElementById(id);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Lines of the log, with each run of the same sentence as one. */
export const condensed = (lines) =>
  lines.reduce((runs, line, n) => {
    const times = line.text === lines[n - 1]?.text ? runs.pop().times + 1 : 1;
    runs.push({ ...line, times, text: times > 1 ? `${line.text} (×${times})` : line.text });
    return runs;
  }, []);

/** `el("p.note", {title: "…"}, "text", child)`. Empty children and attributes are left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes.filter(Boolean));
  return fill(dress(node, attributes), ...children);
}

/** A menu of [value, label] pairs, on `value` if that is among them. */
export const menu = (attributes, choices, value) =>
  el(
    "select",
    attributes,
    choices.map(([v, label]) => el("option", { value: v, selected: v === value }, label)),
  );

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(dress(node, attributes), ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

function dress(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  return node;
}
