// How verdicts, counts and times are written. Each colour on the page has a sign or a word beside it.

import { h } from "./dom.js";

const SIGNS = {
  supported: "✓", unsupported: "✕", doubtful: "?", missed: "!", abstained: "∅", unchecked: "–",
  clean: "✓", flagged: "!", changed: "✕", rejected: "✕", skipped: "–", nulled: "✕",
};

export const KINDS = {
  nulled: { title: "Nulled", about: "Taken out, corrected or rejected." },
  unsupported: { title: "Would be nulled", about: "Unsupported, but only flagged." },
  doubtful: { title: "Doubtful", about: "Flagged, as guard is not sure." },
  missed: { title: "Missed", about: "Null, but the source has a value." },
  unchecked: { title: "Unchecked", about: "guard did not judge these." },
};

export function badge(name, words = name) {
  return h("span.badge", { "data-tone": name }, h("span", { "aria-hidden": "true" }, SIGNS[name]), words);
}

export const number = (count) => count.toLocaleString("en");
export const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${count === 1 ? noun : plural}`;

export function percent(share) {
  if (!Number.isFinite(share)) return "–";
  if (share > 0 && share < 0.001) return "<0.1%";
  return `${Number((100 * share).toFixed(1))}%`;
}

export function moment(seconds) {
  const parts = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" };
  return new Date(1000 * seconds).toLocaleString(undefined, parts);
}
