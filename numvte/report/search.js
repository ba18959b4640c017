"use strict";

const UNSHOWN = /<!--.*?-->|<(title|desc|style|script|template)\b.*?<\/\1\s*>/gis;
const WITHIN_WORDS = /<\/?(?:mark|i|q|em|u|sub|sup|tspan)\b(?:[^>"]|"[^"]*")*>/gi;
const TAG = /<\/?[a-z](?:[^>"]|"[^"]*")*>/gi;
const entities = new Map();

/** Without what a keyboard does not tell apart: case, accents, and the styles of quotes, dashes and spaces. */
function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/[^\0-\x7f]+/g, (run) =>
      run
        .replace(/(?!\u0338)\p{M}|\p{Cf}/gu, "") // U+0338 is the stroke of ≠
        .replace(/[“”„‟«»]/g, '"')
        .replace(/[‘’‚‛ʼ′]/g, "'")
        .replace(/[\p{Pd}−]/gu, "-"),
    )
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, " ");
}

function decoded(entity) {
  if (!entities.has(entity)) entities.set(entity, Object.assign(document.createElement("textarea"), { innerHTML: entity }).value);
  return entities.get(entity);
}

/** The words that a card shows. Building ten thousand cards to ask them would take seconds. */
function searchable(html) {
  // The tags that CSS draws come last, so that a phrase runs on past them.
  const tags = [...html.matchAll(/ data-tag="([^"]*)"/g)].map((found) => found[1]);
  const text = [html.replace(UNSHOWN, " ").replace(WITHIN_WORDS, "").replace(TAG, " "), ...tags].join(" ");
  return folded(text.replace(/&#?\w+;/g, decoded)).replaceAll('"', "");
}

/** Words, and phrases in double quotes. */
function searchTerms(query) {
  const found = [...folded(query).matchAll(/"([^"]+)"|[^\s"]+/g)];
  return found.map(([word, phrase]) => phrase ?? word.replace(/^'|'$/g, ""));
}

