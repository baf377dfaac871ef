// What the marks measure.

import { downloadButton } from "./api.js";
import { h } from "./dom.js";
import { counted, number, percent } from "./words.js";

function score(title, { count, total, rate, interval: [low, high] }, meaning, unmeasured) {
  const range = h("span");
  Object.assign(range.style, { left: `${100 * low}%`, width: `${100 * (high - low)}%` });
  return h("section.panel.card", { "aria-label": title },
    h("h2", {}, title),
    h("p", {}, h("strong.figure", {}, percent(rate)), total > 0 && ` 95% interval ${percent(low)} to ${percent(high)}`),
    h("div.interval", { "aria-hidden": "true" }, total > 0 && range),
    h("p.muted", {}, total ? `${number(count)} of the ${counted(total, "reviewed value")} ${meaning}` : unmeasured),
  );
}

function casesCard(cases, site, query) {
  const problems = h("div");
  const advice = site.keeps_sources || cases
    ? ["Test a policy on them with ", h("code", {}, "guard bench --cases cases.jsonl"), "."]
    : ["A case needs its source. Set ", h("code", {}, "keep_sources: true"), " under ", h("code", {}, "store"), " in proxy.yaml."];
  return h("section.panel.card", { "aria-label": "Cases" },
    h("h2", {}, "Cases from reviewed requests"),
    h("div.row", {}, h("strong.figure", {}, number(cases)), cases > 0 && downloadButton("Download cases", "review/cases.jsonl", query, problems)),
    h("p.muted", {}, advice),
    problems,
  );
}

export function scores({ wrong, cases }, site, query) {
  const others = ["doubtful", "missed"].filter((name) => wrong[name].total)
    .map((name) => `${number(wrong[name].count)} of ${number(wrong[name].total)} “${name}” verdicts`);
  return [
    h("div.cards.wide", {},
      score("False nulls", wrong.unsupported, "that guard nulled, or would null, turned out true.",
        "The share of true values among those that guard nulled, or would null. Review some to measure it."),
      score("Wrongly passed", wrong.supported, "that guard passed as supported turned out false.",
        "The share of false values among those that guard passed. Review a sample of passed values to measure it."),
      casesCard(cases, site, query),
    ),
    others.length > 0 && h("p.muted", {}, `Also marked wrong: ${others.join(", and ")}.`),
  ];
}
