// What Traffic and Review have above their content: the filters, and what to know about the store.

import { go, link } from "./address.js";
import { h, notice, select } from "./dom.js";

const PERIODS = [["hour", "Last hour"], ["", "Last 24 hours"], ["week", "Last 7 days"], ["month", "Last 30 days"], ["all", "All time"]];

export function filter(view, query, label, name, options) {
  return select(label, name, options, query[name] ?? "", (value) => go(view, { ...query, [name]: value }));
}

function chip(view, query, name) {
  const clear = { href: link(view, { ...query, [name]: "" }), "aria-label": `Remove the filter on ${query[name]}` };
  return query[name] && h("a.button.chip", clear, h("code", {}, query[name]), " ✕");
}

export function sharedFilters(view, query, routes, calls) {
  const named = (all, names) => [["", all], ...names.map((name) => [name, name])];
  return [
    filter(view, query, "Period", "period", PERIODS),
    filter(view, query, "Route", "route", named("All routes", routes)),
    filter(view, query, "Call", "call", named("All calls", calls)),
    filter(view, query, "Task", "task", named("All tasks", ["extraction", "other"])),
    chip(view, query, "field"),
  ];
}

/** Asks the readiness probe, which a reverse proxy may keep to itself. */
export async function reloadNotice() {
  const probe = await fetch("../readyz", { cache: "no-store" }).then((response) => response.json()).catch(() => null);
  return probe?.config === "stale" && notice("error", "The last reload failed.",
    "guard still runs the earlier configuration and policies. The log gives the cause, under ", h("code", {}, "reload_failed"), ".",
  );
}

export function storeNotices({ is_durable, workers, store_failure }) {
  if (store_failure) return notice("error", "New reports are not being stored.", store_failure);
  if (is_durable) return null;
  const remedy = ["To keep them, set ", h("code", {}, "store: guard.db"), " in proxy.yaml."];
  if (workers === 1) return notice("info", "Recent reports and reviews are only in memory.", "A restart loses them. ", remedy);
  const problem = `Each of the ${workers} workers has its own in memory, and any of them may answer this page. `;
  return notice("warning", "These are only one worker's reports.", problem, remedy);
}
