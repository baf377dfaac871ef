// What Traffic and Review have above their content: the filters, and what to know about the store.

import { go, link } from "./address.js";
import { h, notice, select } from "./dom.js";

const PERIODS = [["hour", "Last hour"], ["", "Last 24 hours"], ["week", "Last 7 days"], ["month", "Last 30 days"], ["all", "All time"]];

export function filter(view, query, label, name, options) {
  return select(label, name, options, query[name] ?? "", (value) => go(view, { ...query, [name]: value }));
}

export function sharedFilters(view, query, routes) {
  const clear = { href: link(view, { ...query, field: "" }), "aria-label": `Remove the filter on ${query.field}` };
  return [
    filter(view, query, "Period", "period", PERIODS),
    filter(view, query, "Route", "route", [["", "All routes"], ...routes.map((route) => [route, route])]),
    query.field && h("a.button.chip", clear, h("code", {}, query.field), " ✕"),
  ];
}

export function storeNotices({ is_durable, workers, store_failure }) {
  if (store_failure) return notice("error", "New reports are not being stored.", store_failure);
  if (is_durable) return null;
  const remedy = ["To keep them, set ", h("code", {}, "store: guard.db"), " in proxy.yaml."];
  if (workers === 1) return notice("info", "Recent reports and reviews are only in memory.", "A restart loses them. ", remedy);
  const problem = `Each of the ${workers} workers has its own in memory, and any of them may answer this page. `;
  return notice("warning", "These are only one worker's reports.", problem, remedy);
}
