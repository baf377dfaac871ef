// For each call: what enforcing would remove, and whether the reviews justify it.

import { link, shared } from "./address.js";
import { h, panel, table } from "./dom.js";
import { filter } from "./filters.js";
import { badge, counted, number, percent } from "./words.js";

const LIMITS = [["1", "1%"], ["2", "2%"], ["", "5%"], ["10", "10%"], ["20", "20%"]];
const HEADS = ["Call", "Task", "Replies", "Enforcing removes", "False nulls", "Enforce?"];

const below = (...words) => h("div.muted.below", {}, words);

function tasks(counts) {
  const all = Object.entries(counts);
  return all.map(([task, count]) => (all.length > 1 ? `${task} (${number(count)})` : task)).join(", ") || "unknown";
}

function removed({ nulled, unsupported, leaves }) {
  return [
    h("strong", {}, number(nulled + unsupported)), ` of ${counted(leaves, "value")}`,
    nulled > 0 && below(`${number(nulled)} already removed`),
  ];
}

function falseNulls({ false_nulls, values, other_false_nulls, interval: [low, high] }, review) {
  return [
    values
      ? [h("strong", {}, percent(false_nulls / values)), ` (${number(false_nulls)} of ${number(values)})`, below(`95% interval ${percent(low)} to ${percent(high)}`)]
      : h("span.muted", {}, "no sample yet"),
    other_false_nulls > 0 && below(h("a", { href: review("wrong") }, `${number(other_false_nulls)} found outside the sample`)),
  ];
}

function answer({ state, more, unsampled }, review) {
  if (state === "nothing") return [badge("unchecked", "Nothing to remove"), below("Enforcing would have removed no value.")];
  if (state === "enough") return [badge("supported", "Enough to enforce"), below("Set ", h("code", {}, "unsupported: nullify"), " for it, under ", h("code", {}, "calls:"), ".")];
  if (state === "too_many") {
    return [badge("unsupported", "Too many false nulls"), below(h("a", { href: review("wrong") }, "Correct the policy"), ", and judge on the traffic that follows.")];
  }
  const start = unsampled > 0 && h("a", { href: review("sample") }, "Review the sample");
  const lacking = more > unsampled && (start ? `. ${number(more - unsampled)} must come from new traffic` : "Wait for more traffic with removals");
  return [badge("doubtful", `Review ${counted(more, "more request")}`), below(start, lacking, ".")];
}

function row(call, query) {
  const own = { route: call.route, call: call.call };
  const review = (queue) => link("review", { ...shared(query), ...own, queue });
  const cell = (at, content) => h("td", { "data-label": HEADS[at] }, content);
  return h("tr", {},
    h("th", { scope: "row" }, h("a", { href: link("traffic", { ...query, ...own }) }, call.call), below(h("code", {}, call.route))),
    cell(1, tasks(call.tasks)),
    cell(2, number(call.reports)),
    cell(3, removed(call)),
    cell(4, call.state !== "nothing" && falseNulls(call.sample, review)),
    h("td", {}, answer(call, review)),
  );
}

export function decision({ calls, calls_left_out }, query) {
  const section = panel(query.field ? "Ready to enforce this field?" : "Ready to enforce?",
    table("By call", HEADS, calls.map((call) => row(call, query))),
    h("div.row.padded", {},
      filter("traffic", query, "False nulls you accept", "limit", LIMITS),
      h("p.muted", {},
        "A false null is a removed value that a reviewer found true. The rate is that of a random sample of this period's ",
        "removals, and its interval counts each request once. Any false null adds to the requests to review.",
        calls_left_out > 0 && ` Not shown: ${counted(calls_left_out, "quieter call")}.`,
      ),
    ),
  );
  section.classList.add("decision");
  return section;
}
