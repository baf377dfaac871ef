// The controls that mark one verdict right or wrong, and the policy lines for a wrong one.

import { get, post } from "./api.js";
import { announce, failure, fill, h } from "./dom.js";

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

/**
 * `onmark(isRight, earlier)` follows each stored change. `keys` shows the shortcuts.
 * Gives the element, and `mark`, which takes true, false, or null to take a mark back.
 */
export function marking(id, field, { onmark = () => {}, keys = false } = {}) {
  const place = { id, entry: field.entry };
  let review = field.review;
  let isSaving = false;
  const problems = h("div");
  const advice = h("div.advice");
  const saved = h("span.muted", { role: "status" });
  const correct = h("input", { autocomplete: "off", placeholder: "optional, or null" });

  async function mark(isRight, typed = "") {
    if (isSaving) return;
    isSaving = true;
    try {
      const earlier = review;
      ({ review } = await post("review/mark", { ...place, is_right: isRight, correct: typed }));
      show();
      announce(review ? `Marked ${isRight ? "right" : "wrong"}.` : "The mark is taken back.");
      await onmark(isRight, earlier);
    } catch (error) {
      fill(problems, failure(error));
    }
    isSaving = false;
  }
  function choice(words, isRight) {
    const onclick = () => mark(review?.is_right === isRight ? null : isRight);
    const attributes = { type: "button", "aria-label": `${words}: the verdict on ${field.name}`, onclick };
    return h("button.choice", attributes, words, keys && h("kbd", {}, words[0]));
  }
  const [right, wrong] = [choice("Right", true), choice("Wrong", false)];
  function onsubmit(event) {
    event.preventDefault();
    (review.is_right ? right : wrong).focus();
    mark(review.is_right, correct.value);
  }
  const form = h("form.correction", { onsubmit },
    h("label.control", {}, h("span", {}, "Correct value", keys && h("kbd", {}, "C")), correct), h("button", {}, "Save"), saved,
  );

  function show() {
    const shown = review;
    right.setAttribute("aria-pressed", review?.is_right === true);
    wrong.setAttribute("aria-pressed", review?.is_right === false);
    // A passed value that is right is its own correct value.
    form.hidden = !review || (review.is_right && ["supported", "abstained"].includes(field.verdict));
    correct.value = review?.correct ?? "";
    fill(saved, review?.correct && "Saved.");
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
  return { element: h("div.marking", {}, question, form, problems, advice), mark, correct };
}
