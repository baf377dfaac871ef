// Goes through verdicts one at a time, from the keyboard.

import { link, shared } from "./address.js";
import { get, post } from "./api.js";
import { announce, empty, failure, fill, h, notice, panel } from "./dom.js";
import { filter, sharedFilters, storeNotices } from "./filters.js";
import { cautions, verdict } from "./inspection.js";
import { keepDraft, marking } from "./marking.js";
import { scores } from "./scores.js";
import { pointAt, sourcePanel } from "./source.js";
import { keep } from "./storage.js";
import { suggestion } from "./suggestion.js";
import { moment } from "./words.js";

const QUEUES = [
  ["", "Removals, least sure first"], ["sample", "Removals, a random sample"], ["doubtful", "Doubtful"], ["missed", "Missed"],
  ["passed", "Passed values, a sample"], ["wrong", "Marked wrong"],
];
const QUESTIONS = {
  supported: "Right, if the source gives this value for this field. Wrong, if guard should not have passed it.",
  missed: "Right, if the source does give a value for this field. Wrong, if null was correct.",
  abstained: "Right, if the source gives no value for this field. Wrong, if it does.",
};
const OBJECTION = "Right, if the source does not give this value for this field. Wrong, if the value is true.";
const ASK_FOR_VALUE = "The source may give another value. Press C to type it, or R again to go on.";
const SAMPLE_ORDER = "The false-null rate counts these in order, so one that you skip holds back those after it.";
const KEYS = { r: "right", w: "wrong", s: "skip", arrowright: "skip", b: "back", arrowleft: "back", u: "undo", c: "correct" };

/** Whether an objection that is right still leaves open what the source does give. */
const needsValue = ({ verdict, reason, state, quotes }) =>
  verdict === "missed" || reason === "contradicted" || state === "conflict" || quotes.some(({ kind }) => kind === "candidate" || kind === "decoy");

export async function review({ site, query, signal, refresh }) {
  const filters = shared(query);
  const fresh = await get("review/queue", query);
  // The browser's history names the batch, so that Back and a reload return to the same verdict.
  // The batch itself holds correct values, so it is kept where signing out can erase it.
  const batchKey = history.state?.batchKey ?? `guard-batch:${Date.now()}`;
  const kept = JSON.parse(sessionStorage.getItem(batchKey));
  const { places, done } = kept ?? { places: fresh.places, done: [] }; // `done`: each mark, and what stood before it.
  const measures = scores(site, filters);
  const stage = h("div.stack.stage", { tabindex: -1 });
  let position = kept?.position ?? 0;
  let controls = null;
  let isBusy = false;
  let typedAhead = null; // What follows a C that had no box to open yet.

  function remember() {
    if (signal.aborted || !places.length) return;
    history.replaceState({ batchKey }, "");
    keep(batchKey, JSON.stringify({ places, done, position }));
  }
  function lookForMore() {
    sessionStorage.removeItem(batchKey);
    refresh();
  }
  async function onmark(at, field, review, earlier) {
    const isSame = review?.is_right === earlier?.is_right && review?.correct === earlier?.correct;
    if (!isSame) done.push({ at, review, earlier });
    remember();
    measures.update();
    if (!review?.is_right || at !== position || document.activeElement.matches("input")) return;
    if (review.correct !== (earlier?.correct ?? null)) return; // A value that was just saved stays in sight.
    if (isSame || (!review.correct && !needsValue(field))) return moveTo(at + 1);
    if (!review.correct) stage.querySelector(".asking").append(h("p", { role: "status" }, ASK_FOR_VALUE));
  }
  const point = (kind) => pointAt(stage, places[position]?.entry, kind);
  function steps() {
    const step = (words, name, isOff) =>
      h("button", { disabled: isOff, onclick: () => act(name) }, words, h("kbd", {}, name[0].toUpperCase()));
    return h("div.row.padded.steps", {},
      step("Back", "back", position === 0), step("Skip / next", "skip", position === places.length), step("Undo", "undo"),
    );
  }
  function item(view) {
    const [field] = view.fields;
    controls = marking(view.id, field, { onmark: onmark.bind(null, position, field), keys: true });
    announce(`${position + 1} of ${places.length}: ${field.name}, ${field.value}, ${field.verdict}. ${field.message}`);
    return h("div.columns", {},
      panel(`Verdict ${position + 1} of ${places.length}`,
        h("div.padded.judged", {},
          verdict(field, point), cautions(view),
          h("p.muted", {}, [moment(view.created), view.route, view.call].filter(Boolean).join(" · "), " · ", h("a", { href: link("request", { ...filters, id: view.id }) }, "Whole request")),
        ),
        h("div.padded.asking", {}, h("p", {}, QUESTIONS[field.verdict] ?? OBJECTION), controls.element),
        steps(),
      ),
      sourcePanel(view, site, () => get("traffic/request", { id: view.id, entry: field.entry, whole: true })),
    );
  }
  function end() {
    if (!places.length) return empty("Nothing to review here", h("p", {}, "Choose other verdicts or a longer period, or send more traffic."));
    return empty("That was the last of this batch", h("p", {}, h("button.primary", { onclick: lookForMore }, "Look for more")), steps());
  }
  async function moveTo(next) {
    position = Math.max(0, Math.min(next, places.length));
    controls = null;
    remember();
    const place = places[position];
    const view = place && (await get("traffic/request", place).catch((error) => error));
    if (place !== places[position]) return;
    const hadFocus = stage.contains(document.activeElement);
    if (!place) fill(stage, end());
    else fill(stage, view instanceof Error ? [failure(view), steps()] : item(view));
    if (!place) stage.querySelector(".primary")?.focus({ preventScroll: true }); // Enter goes on to the next batch.
    else if (hadFocus) stage.focus({ preventScroll: true });
    point();
    if (controls && typedAhead !== null) {
      controls.type(typedAhead);
      typedAhead = null;
    }
  }
  async function undo() {
    if (!done.length) return announce("There is nothing to undo.");
    const { at, review, earlier } = done.at(-1);
    const restored = { ...places[at], is_right: earlier?.is_right ?? null, correct: earlier?.correct ?? "", seen: review };
    const refusal = await post("review/mark", restored).then(() => null, (error) => error);
    if (refusal && refusal.code !== "mark_changed") throw refusal;
    if (!refusal && review?.correct && !earlier?.correct) keepDraft(places[at], review.correct);
    done.pop();
    measures.update();
    await moveTo(at);
    if (refusal) stage.prepend(notice("error", "Nothing is undone.", refusal.message));
  }
  function startTyping() {
    if (controls) return controls.type();
    typedAhead = "";
    if (!isBusy) stage.prepend(notice("info", "There is no verdict here to correct.", "Press Esc to use the keys again."));
  }
  const actions = {
    right: () => controls?.mark(true),
    wrong: () => controls?.mark(false),
    skip: () => moveTo(position + 1),
    back: () => moveTo(position - 1),
    undo,
  };
  // A key that comes while the next verdict loads is dropped: it would mark one that nobody has seen.
  async function act(name) {
    if (isBusy) return;
    isBusy = true;
    typedAhead = null;
    try {
      await actions[name]();
    } catch (error) {
      stage.prepend(failure(error));
    }
    isBusy = false;
  }
  function onkey(event) {
    const name = KEYS[event.key?.toLowerCase()];
    if (event.key === "Escape") {
      typedAhead = null;
      stage.focus();
    }
    const isTaken = event.target.matches(event.key?.length > 1 ? "input, textarea, select" : "input, textarea");
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    if (typedAhead !== null && event.key?.length === 1) {
      event.preventDefault();
      typedAhead += event.key;
    } else if (name && !event.repeat) {
      event.preventDefault();
      if (name === "correct") startTyping(); // Even when busy, or the value would run as shortcuts.
      else act(name);
    }
  }

  await moveTo(position);
  measures.update();
  addEventListener("keydown", onkey, { signal });
  addEventListener("viewshown", () => point(), { signal }); // Only what is in the document can scroll.
  return h("div.stack", {},
    h("h1.unseen", {}, "Review"),
    storeNotices(site),
    h("div.row.filters", {}, filter("review", query, "Verdicts", "queue", QUEUES), sharedFilters("review", query, fresh.routes, fresh.calls)),
    query.queue === "sample" && h("p.muted", {}, SAMPLE_ORDER),
    stage,
    measures.element,
    suggestion(filters),
  );
}
