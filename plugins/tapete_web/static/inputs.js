// Form controls for the fields that the server describes.

import { say } from "./api.js";
import { capital, el, menu } from "./dom.js";

export const labelled = (label, control, title) =>
  el("label", { title }, el("span", {}, capital(label.replaceAll("_", " "))), control);

export function input(field, name, value = field.value) {
  const choices = field.choices.map(([v, label]) => [
    v,
    v === "true" || v === "false" ? say(v) : label,
  ]);
  if (choices.length && !field.value) choices.unshift(["", "—"]);
  const [min, max] = field.limits ?? [];
  const control = choices.length
    ? menu({ name }, choices, value)
    : el("input", {
        name,
        value,
        min,
        max,
        type: field.limits ? "number" : "text",
        autocomplete: "off",
      });
  return labelled(field.label, control, field.help);
}
