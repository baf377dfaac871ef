// What the marks measure, and the cases that they make.

import { link } from "./address.js";
import { downloadButton, get } from "./api.js";
import { failure, fill, h } from "./dom.js";
import { counted, number, percent } from "./words.js";

function score(count, total, [low, high], ...words) {
  const range = h("span");
  Object.assign(range.style, { left: `${100 * low}%`, width: `${100 * (high - low)}%` });
  return [
    h("div.row", {},
      h("strong.figure", {}, percent(count / total)),
      total > 0 && h("span", {}, h("span.muted", {}, "95% interval "), `${percent(low)} to ${percent(high)}`),
    ),
    h("div.interval", { "aria-hidden": "true" }, total > 0 && range),
    words.map((each) => each && h("p.muted", {}, each)),
  ];
}

function falseNullScore({ false_nulls, values, interval, other_marks, other_false_nulls }, query) {
  const sample = h("a", { href: link("review", { ...query, queue: "sample" }) }, "random sample");
  return score(false_nulls, values, interval,
    values
      ? [`${number(false_nulls)} of ${counted(values, "removed value")} in the `, sample, " turned out true."]
      : ["The share of true values among those that guard nulled, or would null. Review the ", sample, " to measure it."],
    other_marks > 0 && `Not counted until the sample reaches them: ${counted(other_marks, "mark")}, with ${counted(other_false_nulls, "false null")}.`,
  );
}

function passedScore({ count, total, interval }, query) {
  const sample = h("a", { href: link("review", { ...query, queue: "passed" }) }, "sample of passed values");
  return score(count, total, interval,
    total
      ? `${number(count)} of ${counted(total, "reviewed value")} that guard passed as supported turned out false.`
      : ["The share of false values among those that guard passed. Review a ", sample, " to measure it."],
  );
}

function otherVerdicts(wrong) {
  const told = ["doubtful", "missed"].filter((name) => wrong[name].total)
    .map((name) => `${number(wrong[name].count)} of ${number(wrong[name].total)} reviewed “${name}” verdicts`);
  return told.length > 0 && h("p.muted", {}, `Also marked wrong: ${told.join(", and ")}.`);
}

function cases({ count, left_out }, site, query) {
  const problems = h("div");
  const advice = site.keeps_sources || count
    ? ["Test a policy on them: ", h("code", {}, "guard bench --cases cases.jsonl")]
    : ["A case needs its source. Set ", h("code", {}, "keep_sources: true"), " under ", h("code", {}, "store"), " in proxy.yaml."];
  const causes = Object.entries(left_out).map(([cause, times]) => h("p.muted", {}, `${cause}: ${number(times)}`));
  return [
    h("div.row", {},
      h("strong.figure", {}, number(count)),
      count > 0 && downloadButton("Download cases", "review/cases.jsonl", query, problems),
    ),
    h("p.muted", {}, advice),
    causes.length > 0 && h("details", {}, h("summary", {}, "Some marks are left out"), causes),
    problems,
  ];
}

const PERIODS = { hour: "hour", day: "24 hours", week: "7 days", month: "30 days" };

function scope(query) {
  const period = PERIODS[query.period ?? "day"];
  if (!period) return h("p.muted", {}, "These count the marks on requests of all time.");
  const all = h("a", { href: link("review", { ...query, period: "all" }) }, "Count those of all time");
  return h("p.muted", {}, `These count only the marks on requests of the last ${period}. `, all);
}

/** Runs one at a time. Calls that come meanwhile make one more run. */
function coalesced(work) {
  let last = Promise.resolve();
  let isQueued = false;
  return () => {
    if (isQueued) return;
    isQueued = true;
    last = last.then(() => {
      isQueued = false;
      return work();
    });
  };
}

/** Gives the element, and `update`, which fills it. */
export function scores(site, query) {
  const [falseNulls, wronglyPassed, exported] = ["False nulls", "Wrongly passed", "Cases"].map((title) =>
    h("section.panel.card", { "aria-label": title }),
  );
  const others = h("div");
  const show = (card, content) => fill(card, h("h2", {}, card.ariaLabel), content);
  function showRates(wrong) {
    show(falseNulls, falseNullScore(wrong.sample, query));
    show(wronglyPassed, passedScore(wrong.supported, query));
    fill(others, otherVerdicts(wrong));
  }
  // Apart, as counting the cases reads every reviewed source.
  const updates = [
    () => get("review/scores", query).then(showRates, (error) => fill(others, failure(error))),
    () => get("review/cases", query).then((found) => cases(found, site, query), failure).then((content) => show(exported, content)),
  ].map(coalesced);
  return {
    element: h("div.stack", {}, scope(query), h("div.cards.wide", {}, falseNulls, wronglyPassed, exported), others),
    update: () => updates.forEach((each) => each()),
  };
}
