// Goes through verdicts one at a time, from the keyboard.

import { link, shared } from "./address.js";
import { get, post } from "./api.js";
import { announce, empty, failure, fill, h, panel } from "./dom.js";
import { filter, sharedFilters, storeNotices } from "./filters.js";
import { cautions, verdict } from "./inspection.js";
import { marking } from "./marking.js";
import { scores } from "./scores.js";
import { pointAt, sourcePanel } from "./source.js";
import { moment } from "./words.js";

const QUEUES = [
  ["", "Nulled, or would be"], ["doubtful", "Doubtful"], ["missed", "Missed"],
  ["passed", "A sample of passed values"], ["wrong", "Marked wrong"],
];
const QUESTIONS = {
  supported: "Right, if the source gives this value for this field. Wrong, if guard should not have passed it.",
  missed: "Right, if the source does give a value for this field. Wrong, if null was correct.",
  abstained: "Right, if the source gives no value for this field. Wrong, if it does.",
};
const OBJECTION = "Right, if the source does not give this value for this field. Wrong, if the value is true.";
const KEYS = { r: "right", w: "wrong", s: "skip", arrowright: "skip", b: "back", arrowleft: "back", u: "undo", c: "correct" };

export async function review({ site, query, signal, refresh }) {
  const filters = shared(query);
  const { places, routes } = await get("review/queue", query);
  const measures = scores(site, filters);
  const stage = h("div.stack.stage", { tabindex: -1 });
  const done = []; // Each mark's position, and what stood there before it.
  let position = 0;
  let controls = null;
  let isBusy = false;

  async function onmark(at, isRight, earlier) {
    done.push({ at, earlier });
    measures.update();
    if (isRight && !earlier?.is_right && at === position) await moveTo(at + 1);
  }
  const point = () => pointAt(stage, places[position]?.entry);
  function steps() {
    const step = (words, name, isOff) =>
      h("button", { disabled: isOff, onclick: () => act(name) }, words, h("kbd", {}, name[0].toUpperCase()));
    return h("div.row.padded.steps", {},
      step("Back", "back", position === 0), step("Skip / next", "skip", position === places.length), step("Undo", "undo"),
    );
  }
  function item(view) {
    const [field] = view.fields;
    controls = marking(view.id, field, { onmark: onmark.bind(null, position), keys: true });
    announce(`${position + 1} of ${places.length}: ${field.name}, ${field.value}, ${field.verdict}. ${field.message}`);
    return h("div.columns", {},
      panel(`Verdict ${position + 1} of ${places.length}`,
        h("div.padded.judged", {},
          verdict(field), cautions(view),
          h("p.muted", {}, `${moment(view.created)} · ${view.route} · `, h("a", { href: link("request", { ...filters, id: view.id }) }, "Whole request")),
        ),
        h("div.padded.asking", {}, h("p", {}, QUESTIONS[field.verdict] ?? OBJECTION), controls.element),
        steps(),
      ),
      sourcePanel(view, site),
    );
  }
  function end() {
    if (!places.length) return empty("Nothing to review here", h("p", {}, "Choose other verdicts or a longer period, or send more traffic."));
    return empty("That was the last of this batch", h("p", {}, h("button.primary", { onclick: refresh }, "Look for more")), steps());
  }
  async function moveTo(next) {
    position = Math.max(0, Math.min(next, places.length));
    controls = null;
    const place = places[position];
    const view = place && (await get("traffic/request", place).catch((error) => error));
    if (place !== places[position]) return;
    const hadFocus = stage.contains(document.activeElement);
    if (!place) fill(stage, end());
    else fill(stage, view instanceof Error ? [failure(view), steps()] : item(view));
    if (hadFocus) stage.focus({ preventScroll: true });
    point();
  }
  async function undo() {
    if (!done.length) return announce("There is nothing to undo.");
    const { at, earlier } = done.at(-1);
    await post("review/mark", { ...places[at], is_right: earlier?.is_right ?? null, correct: earlier?.correct ?? "" });
    done.pop();
    measures.update();
    await moveTo(at);
  }
  const actions = {
    right: () => controls?.mark(true),
    wrong: () => controls?.mark(false),
    correct: () => controls?.correct.focus(),
    skip: () => moveTo(position + 1),
    back: () => moveTo(position - 1),
    undo,
  };
  // A key that comes while the next verdict loads is dropped: it would mark one that nobody has seen.
  async function act(name) {
    if (isBusy) return;
    isBusy = true;
    try {
      await actions[name]();
    } catch (error) {
      stage.prepend(failure(error));
    }
    isBusy = false;
  }
  function onkey(event) {
    const name = KEYS[event.key?.toLowerCase()];
    if (event.key === "Escape") stage.focus();
    const isTaken = event.target.matches(event.key?.length > 1 ? "input, select" : "input");
    if (!name || isTaken || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act(name);
  }

  await moveTo(0);
  measures.update();
  addEventListener("keydown", onkey, { signal });
  addEventListener("viewshown", point, { signal }); // Only what is in the document can scroll.
  return h("div.stack", {},
    h("h1.unseen", {}, "Review"),
    storeNotices(site),
    h("div.row", {}, filter("review", query, "Verdicts", "queue", QUEUES), sharedFilters("review", query, routes)),
    stage,
    measures.element,
  );
}
