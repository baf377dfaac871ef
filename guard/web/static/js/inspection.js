// One check in full: the verdicts, the source, and the output before and after.

import { h, notice, panel } from "./dom.js";
import { copyAndDownload } from "./saving.js";
import { MARKS, pointAt, sourcePanel } from "./source.js";
import { badge, counted, number } from "./words.js";

const ACTIONS = { flagged: "flagged and kept", nullified: "nulled", dropped: "dropped", rejected: "reply rejected" };
const OUTCOMES = {
  clean: "Nothing is suspect.",
  flagged: "The data is unchanged, and the report flags it.",
  changed: "guard changed the data.",
  rejected: "The app gets an error, and no data.",
  skipped: "Nothing could be checked.",
};
const TASKS = {
  extraction: "The answer is meant to be read from the source.",
  other: "The request does not ask for values from a source, so guard leaves its data alone.",
};

function confidence(share) {
  const title = "That the source supports the value, from 0 to 1";
  return share != null && h("span.confidence.muted", { title }, `confidence ${share.toFixed(2)}`);
}

/** `onpoint` gets the kind of a quote. Without it the source is not there to point at, so the quotes stand in for it. */
export function verdict(field, onpoint) {
  const action = field.action === "corrected" ? `corrected to ${field.replacement}` : ACTIONS[field.action];
  const quote = ({ kind, text }) => [h("span.muted", {}, MARKS[kind]), " ", h("mark", { "data-mark": kind }, text)];
  const quotes = field.quotes.map((each) =>
    onpoint
      ? h("button.quote", { type: "button", title: "Show in the source", onclick: () => onpoint(each.kind) }, quote(each))
      : h("span.quote", {}, quote(each)),
  );
  const isPlain = field.verdict === "supported" && ["verbatim", "normalized"].includes(field.reason) && quotes.length;
  return [
    h("div.verdict-head", {},
      h("code.name", {}, field.name),
      h(["nullified", "dropped", "corrected"].includes(field.action) ? "del.value" : "span.value", {}, field.value),
      field.place && h("span.muted", {}, field.place),
      h("span.judgement", {}, action && h("span.action", {}, action), confidence(field.confidence), badge(field.verdict)),
    ),
    !isPlain && h("p.message", {}, field.message),
    field.state === "unknown" && ["abstained", "unsupported"].includes(field.verdict) &&
      h("p.muted", {}, "The true value is unknown: the source does not show that there is none."),
    field.disagreement && h("p.muted", {}, `The checker changed this verdict. The rules alone said ${field.disagreement.rules}.`),
    field.reasked && h("p.muted", {}, "This was the first answer. The verdict is on the second, after a re-ask."),
    quotes.length > 0 && h("div.quotes", {}, quotes),
  ];
}

export function cautions({ gaps, warnings }) {
  return [gaps.map((gap) => notice("warning", "Gap.", gap)), warnings.map((each) => notice("warning", "Warning.", each))];
}

function side(title, lines, tag, buttons) {
  const shown = lines.map(([text, differs]) => h(differs ? `${tag}.line` : "span.line", {}, text));
  return h("div", {}, h("div.row", {}, h("h3", {}, title), buttons), h("pre", { tabindex: 0, role: "region", "aria-label": title }, shown));
}

function comparison(answer, outcome) {
  const buttons = copyAndDownload("the guarded output", answer.whole, /^[[{]/.test(answer.whole) ? "guarded.json" : "guarded.txt");
  const guarded = outcome === "rejected"
    ? h("div", {}, h("h3", {}, "Guarded"), h("p.muted", {}, OUTCOMES.rejected))
    : side(answer.is_same ? "Guarded (the same)" : "Guarded", answer.guarded, "ins", buttons);
  const title = answer.title ? `Output of ${answer.title}` : "Output";
  return panel(title, h("div.comparison", {}, side("Original", answer.original, "del"), guarded));
}

/** `loadWhole` gives the view with its source uncut. `more` gives what to put under a field's verdict. */
export function inspection(view, site, loadWhole, more = () => null) {
  const row = (field) => {
    const point = (kind) => pointAt(root, field.entry, kind)?.scrollIntoView({ block: "nearest" });
    return h("li", { "data-tone": field.verdict }, verdict(field, view.source && point), more(field));
  };
  const tally = Object.entries(view.verdicts).map(([name, count]) => `${number(count)} ${name}`).join(", ");
  const rest = view.fields_left_out > 0 && h("p.muted.padded", {}, `${counted(view.fields_left_out, "more field")} not shown.`);
  const fields = view.fields.length ? h("ul.verdicts", {}, view.fields.map(row)) : h("p.muted.padded", {}, "No value was checked.");
  const summary = view.task === "other" && view.outcome === "skipped" ? "There is nothing to check." : OUTCOMES[view.outcome];
  const root = h("div.stack", {},
    h("p.outcome", {}, badge(view.outcome), h("strong", {}, summary), h("span.muted", {}, tally)),
    view.task && h("p.task.muted", {}, "Task: ", h("strong", {}, view.task), `. ${TASKS[view.task]}`),
    cautions(view),
    h("div.columns", {}, panel("Verdicts", fields, rest), sourcePanel(view, site, loadWhole)),
    view.answers.map((answer) => comparison(answer, view.outcome)),
  );
  return root;
}
