// The controls that mark one verdict right or wrong, and the policy lines for a wrong one.

import { get, post } from "./api.js";
import { announce, failure, fill, h, notice } from "./dom.js";

async function copy(code, button) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(code); // There is no clipboard over plain HTTP.
    button.textContent = "Selected: now copy it";
  }
}

function adviceView(advice) {
  if (!advice) return h("p.muted", {}, "guard knows no policy lines that would fix this one.");
  if (!advice.lines) return h("p", {}, advice.explanation);
  const code = h("pre.code", {}, advice.lines);
  const button = h("button", { type: "button", onclick: () => copy(code, button) }, "Copy lines");
  const standing = advice.is_verified ? "✓ Tried on this request: they fix it." : "Not confirmed on this request.";
  return [h("p", {}, advice.explanation), code, h("div.row", {}, button, h("span.muted", {}, standing))];
}

const draftKey = ({ id, entry }) => `guard-draft:${id}:${entry}`;

/** Keeps a value that is typed but not saved, for as long as the tab lives. */
export const keepDraft = (place, text) => sessionStorage.setItem(draftKey(place), text);

/** `problem` is a refusal to replace `review`, a mark that this reviewer had not seen. */
function conflict(problem, review) {
  const theirs = review ? `It is now marked ${review.is_right ? "right" : "wrong"}` : "It now has no mark";
  const value = review?.correct ? `, with the correct value ${review.correct}` : "";
  return notice("error", "Yours is not saved.", `${problem.message} ${theirs}${value}. To replace that, mark it again.`);
}

/**
 * `onmark(review, earlier)` follows each stored change. `keys` shows the shortcuts.
 * Gives the element, `mark`, which takes true or false, and `type`, which starts on the correct value.
 */
export function marking(id, field, { onmark = () => {}, keys = false } = {}) {
  const place = { id, entry: field.entry };
  let review = field.review;
  let saving = Promise.resolve();
  const draft = () => sessionStorage.getItem(draftKey(place));
  const problems = h("div");
  const advice = h("div.advice");
  const saved = h("span.muted", { role: "status" });
  const correct = h("input", { autocomplete: "off", placeholder: "optional, or null", oninput });

  function oninput() {
    keepDraft(place, correct.value);
    fill(saved, "Not saved yet.");
  }
  function type(text = "") {
    form.hidden = false;
    correct.focus();
    if (!text) return;
    correct.value += text;
    oninput();
  }
  async function store(isRight) {
    const [earlier, typed] = [review, isRight === null ? null : draft()];
    try {
      ({ review } = await post("review/mark", { ...place, is_right: isRight, correct: typed, seen: earlier }));
    } catch (error) {
      if (error.code !== "mark_changed") throw error;
      [{ review }] = (await get("traffic/request", place)).fields;
      show();
      return fill(problems, conflict(error, review));
    }
    if (draft() === typed) sessionStorage.removeItem(draftKey(place)); // Else the typing went on meanwhile.
    show();
    announce(review ? `Marked ${review.is_right ? "right" : "wrong"}.` : "The mark is taken back.");
    await onmark(review, earlier);
  }
  /** Saves take turns, so that none is dropped. `decide` gives the mark when the turn comes. */
  const save = (decide) => (saving = saving.then(() => store(decide())).catch((error) => fill(problems, failure(error))));
  const mark = (isRight) => save(() => isRight);
  function choice(words, isRight) {
    // A second click takes the mark back, unless a correct value would go with it.
    const onclick = () => mark(review?.is_right === isRight && !review.correct && !draft() ? null : isRight);
    const attributes = { type: "button", "aria-label": `${words}: the verdict on ${field.name}`, onclick };
    return h("button.choice", attributes, words, keys && h("kbd", {}, words[0]));
  }
  const [right, wrong] = [choice("Right", true), choice("Wrong", false)];
  async function onsubmit(event) {
    event.preventDefault();
    const typed = correct.value;
    await save(() => review?.is_right ?? "by_value");
    // After a refusal the focus stays, or the next try would run as shortcuts.
    if (draft() === null && typed && document.activeElement === correct) saveButton.focus();
  }
  const saveButton = h("button", {}, "Save");
  const form = h("form.correction", { onsubmit },
    h("label.control", {}, h("span", {}, "Correct value", keys && h("kbd", {}, "C")), correct), saveButton, saved,
  );

  function show() {
    const shown = review;
    right.setAttribute("aria-pressed", review?.is_right === true);
    wrong.setAttribute("aria-pressed", review?.is_right === false);
    correct.value = draft() ?? review?.correct ?? "";
    // A passed value that is right is its own correct value.
    const isNeedless = !review || (review.is_right && ["supported", "abstained"].includes(field.verdict));
    form.hidden = isNeedless && !keys && !correct.value;
    fill(saved, draft() === null ? review?.correct && "Saved." : "Not saved yet.");
    fill(problems);
    fill(advice);
    if (review?.is_right !== false) return;
    fill(advice, h("p.muted", {}, "Looking for policy lines…"));
    get("review/advice", place)
      .then((found) => adviceView(found.advice), failure)
      .then((content) => shown === review && fill(advice, content));
  }
  show();
  const question = h("div.row", {}, h("span.muted", {}, "The verdict is"), h("div.row", {}, right, wrong));
  return { element: h("div.marking", {}, question, form, problems, advice), mark, type };
}
