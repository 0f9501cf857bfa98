// The new-game form.

import { ask, complain, say } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { input, labelled, menu } from "./inputs.js";
import { scene, showTable, visit } from "./play.js";

const form = byId("setup");
let offer = null;
let about = null;
export let variant = "";

form.addEventListener("submit", (event) => {
  event.preventDefault();
  deal();
});

/** Start a game as the form stands, with a card from the lab if one is given. */
export async function deal(card) {
  const data = new FormData(form);
  const changed = (about?.rules ?? []).filter(
    ({ name, value }) => data.get(`rule:${name}`) !== value,
  );
  const body = {
    variant,
    players: data.getAll("player"),
    decks: data.getAll("deck"),
    rules: Object.fromEntries(changed.map(({ name }) => [name, data.get(`rule:${name}`)])),
    seed: data.get("seed") ? Number(data.get("seed")) : null,
    card,
  };
  await visit("games", { body });
}

/** Draw the form for a variant, from its files as they are now. What the user changed is kept. */
export async function drawSetup(start = offer, name = variant) {
  offer = start;
  const wanted = offer.variants.includes(name) ? name : offer.variants[0];
  const [kept, old] = wanted === variant ? [new FormData(form), about] : [new FormData(), null];
  variant = wanted;
  const fresh = await ask("variant", { query: { name: wanted } }).catch(complain);
  if (variant !== wanted) return;
  about = fresh;
  const focused = form.contains(document.activeElement);
  const choice = (name) => {
    const onchange = () => (complain(), drawSetup(offer, name));
    const radio = el("input", {
      type: "radio",
      name: "variant",
      value: name,
      checked: name === variant,
      onchange,
    });
    return el("label.game", {}, radio, offer.titles[name] || name);
  };
  const rule = (field) => {
    const value = kept.get(`rule:${field.name}`);
    const edited = old?.rules.some((was) => was.name === field.name && was.value !== value);
    return input(field, `rule:${field.name}`, edited ? value : undefined);
  };
  fill(
    form,
    el("h1", {}, "Tapete"),
    el("p.tagline", {}, say("tagline")),
    el(".games", { role: "radiogroup", "aria-label": say("game") }, offer.variants.map(choice)),
    about && [
      el("p.summary", {}, about.summary),
      seating(kept),
      el(
        "details",
        { open: form.querySelector("details")?.open },
        el("summary", {}, say("house_rules")),
        el(
          ".fields",
          {},
          about.rules.map(rule),
          labelled(
            say("seed"),
            el("input", { name: "seed", type: "number", value: kept.get("seed") }),
            say("seed_help"),
          ),
        ),
      ),
    ],
    el(
      ".buttons",
      {},
      scene &&
        el(
          "button",
          { type: "button", onclick: () => (showTable(true), drawSetup(offer, scene.variant)) },
          say("resume"),
        ),
      about
        ? el("button.primary", { id: "deal" }, say("deal"))
        : el("button", { type: "button", onclick: () => (complain(), drawSetup()) }, say("retry")),
    ),
  );
  form.dataset.variant = variant;
  if (focused) form.querySelector(":checked").focus();
  dispatchEvent(new Event("variant"));
}

function seating(kept) {
  const who = [["human", say("human")], ...offer.bots.map((name) => [name, say("bot", { name })])];
  const decks = [["", say("any_deck")], ...about.decks.map((name) => [name, name])];
  const seats = el(".seats");
  const seat = (data, n) =>
    el(
      ".fields",
      {},
      labelled(
        say("seat", { n: n + 1 }),
        menu({ name: "player" }, who, data.getAll("player")[n] ?? (n ? offer.bots[0] : "human")),
      ),
      about.decks.length &&
        labelled(say("deck"), menu({ name: "deck" }, decks, data.getAll("deck")[n])),
    );
  const counts = about.players.map((n) => [String(n), String(n)]);
  const count = menu(
    { name: "count", onchange: () => draw(new FormData(form)) },
    counts,
    kept.get("count"),
  );
  const draw = (data) =>
    fill(
      seats,
      Array.from({ length: Number(count.value) }, (_, n) => seat(data, n)),
    );
  draw(kept);
  return [counts.length > 1 && el(".fields", {}, labelled(say("players"), count)), seats];
}
