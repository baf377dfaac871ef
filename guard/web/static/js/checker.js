// For each call that a checker saw: where it disagrees with the rules.

import { link } from "./address.js";
import { h, panel, table } from "./dom.js";
import { badge, counted } from "./words.js";

const HEADS = ["Call", "Field", "The rules alone", "With the checker", "Requests"];
const NO_FILTER = { kind: "", outcome: "" };

function rows({ route, call, reports, asked, disagreements }, query) {
  const head = h("th", { scope: "rowgroup", rowspan: disagreements.length || 1 },
    h("strong", {}, call), " ", h("code.muted", {}, route),
    h("div.muted.below", {}, `Asked about ${counted(asked, "value")} in ${counted(reports, "reply", "replies")}`),
  );
  if (!disagreements.length) return h("tr", {}, head, h("td.muted", { colspan: 4 }, "It changed no verdict."));
  return disagreements.map(({ field, rules, with_checker, count }, at) =>
    h("tr", {},
      at === 0 && head,
      h("td", {}, h("code", {}, field)),
      h("td", { "data-label": "Rules" }, badge(rules)),
      h("td", { "data-label": "Checker" }, badge(with_checker)),
      h("td", {}, h("a", { href: link("traffic", { ...query, ...NO_FILTER, route, call, field, rules, with_checker }) }, `Show ${counted(count, "value")}`)),
    ),
  );
}

export function checkerPanel(calls, query) {
  if (!calls.length) return null;
  const section = panel("Where the checker disagrees with the rules", table("Disagreements", HEADS, calls.map((call) => rows(call, query))));
  section.classList.add("checker");
  return section;
}

/** Says which disagreement the list of requests is narrowed to, and takes that filter off. */
export function disagreementChip(query) {
  const words = `Rules ${query.rules}, checker ${query.with_checker}`;
  const clear = { id: "disagreement", href: link("traffic", { ...query, rules: "", with_checker: "", field: "" }), "aria-label": `Remove the filter: ${words}` };
  return query.rules && h("a.button.chip", clear, words, " ✕");
}
