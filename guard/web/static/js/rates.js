// A card for each rate, with its course over time.

import { link } from "./address.js";
import { h, table } from "./dom.js";
import { KINDS, counted, moment, number, percent } from "./words.js";

const SKIPPED = { title: "Skipped replies", about: "Nothing in them was checked." };

/** Every step of the period, those with no traffic too. */
function steps({ points, step, since, now }) {
  const byStart = new Map(points.map((point) => [point.start, point]));
  const first = Math.floor(Math.min(since ?? Infinity, points[0].start) / step) * step;
  const length = Math.floor((Math.max(now, points.at(-1).start) - first) / step) + 1;
  return Array.from({ length }, (_, at) => byStart.get(first + at * step));
}

function chart(points, name, whole) {
  const share = (point) => (point?.[whole] ? point[name] / point[whole] : 0);
  const peak = Math.max(...points.map(share));
  const bars = points.map((point) => {
    if (!point) return h("span");
    const bar = h("span.bar", { title: `${moment(point.start)}: ${number(point[name])} of ${number(point[whole])}` });
    bar.style.height = `${peak ? (100 * share(point)) / peak : 0}%`;
    return bar;
  });
  return [h("div.chart", { "aria-hidden": "true" }, bars), h("span.peak", {}, `peak ${percent(peak)}`)];
}

function card(overview, query, name, { title, about }) {
  const isOfReplies = name === "skipped";
  const [whole, key] = isOfReplies ? ["reports", "outcome"] : ["leaves", "kind"];
  const sum = (column) => overview.points.reduce((total, point) => total + point[column], 0);
  const isChosen = query[key] === name;
  const href = link("traffic", { ...query, kind: "", outcome: "", [key]: isChosen ? "" : name });
  return h("a.panel.card", { href, id: `rate-${name}`, "data-tone": name, "aria-current": isChosen && "true" },
    h("h2", {}, title),
    h("strong.figure", {}, percent(sum(name) / sum(whole))),
    h("span", {}, `${number(sum(name))} of ${isOfReplies ? counted(sum(whole), "reply", "replies") : counted(sum(whole), "value")}`),
    chart(steps(overview), name, whole),
    h("span.muted", {}, about),
  );
}

export function rateCell(row, name, whole) {
  if (!row[name]) return h("td.muted.zero", {}, "0");
  const label = { "data-label": (KINDS[name] ?? SKIPPED).title };
  return h("td", label, h("strong", {}, percent(row[name] / row[whole])), " ", h("span.muted", {}, `(${number(row[name])})`));
}

export const COUNT_HEADS = ["Values", ...Object.values(KINDS).map((kind) => kind.title)];

export function countCells(row) {
  return [h("td", { "data-label": "Values" }, number(row.leaves)), Object.keys(KINDS).map((name) => rateCell(row, name, "leaves"))];
}

export function rates(overview, query) {
  // A skipped reply is counted for its route, not for a field.
  const kinds = Object.entries(query.field ? KINDS : { ...KINDS, skipped: SKIPPED });
  const rows = overview.points.map((point) =>
    h("tr", {}, h("th", { scope: "row" }, moment(point.start)), countCells(point), rateCell(point, "skipped", "reports")),
  );
  const { step, since, points } = overview;
  const [size, unit] = [[86400, "day"], [3600, "hour"], [60, "minute"]].find(([seconds]) => step >= seconds);
  return [
    h("div.cards", {}, kinds.map(([name, kind]) => card(overview, query, name, kind))),
    h("details.figures", {},
      h("summary", {}, `Each bar is ${counted(step / size, unit)}, from ${moment(since ?? points[0].start)} to now. Show as a table`),
      h("div.panel", {}, table("Rates over time", ["From", ...COUNT_HEADS, SKIPPED.title], rows)),
    ),
  ];
}
