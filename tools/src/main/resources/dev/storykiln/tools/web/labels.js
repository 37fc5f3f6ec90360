// The player's own words, in the language that the story is read in.

let words = {};

/** A regional language falls back on its parent, and that on the words of the story as written. */
export function speak(labels, locale) {
  const tags = locale.split('-').map((part, index, parts) => parts.slice(0, index + 1).join('-'));
  words = Object.assign({}, labels[''], ...tags.map((tag) => labels[tag]));
  document.documentElement.lang = tags.findLast((tag) => tag && labels[tag]) ?? 'en';
}

export const label = (key, ...values) => words[key].replace(/\{(\d)\}/g, (mark, index) => values[index] ?? mark);
