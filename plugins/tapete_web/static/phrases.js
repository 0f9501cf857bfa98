// The page's words, as the server sent them in the language in use.

let phrases = {};

export const learn = (sent) => (phrases = sent);

/** The phrase of that name, with its {blanks} filled. */
export const say = (name, values = {}) =>
  (phrases[name] ?? name).replace(/\{(\w+)\}/g, (_, blank) => values[blank]);

/** The bundled bots have names in both languages. */
export const botName = (name) => phrases[`bot_${name}`] ?? name;
