// The whole policy.yaml that the marks justify, as a diff of the user's own.

import { post } from "./api.js";
import { failure, fill, h, notice } from "./dom.js";
import { copyAndDownload } from "./saving.js";
import { keep } from "./storage.js";

const DRAFT = "guard-policy-draft";

function line(text) {
  return h({ "+": "ins.line", "-": "del.line" }[text[0]] ?? "span.line", {}, text.slice(1, -1) || " ");
}

function result({ text, diff, notes }) {
  return [
    diff.length > 0 && h("div.row", {}, h("h3", {}, "The new policy.yaml"), copyAndDownload("policy.yaml", text, "policy.yaml")),
    diff.length ? h("pre", {}, diff.slice(2).filter((each) => each[0] !== "@").map(line)) : notice("info", "The marks justify no change."),
    notes.map((note) => h("p.muted", {}, note)),
  ];
}

/** `query` holds the filters, of which the route and the call count. */
export function suggestion(query) {
  const own = h("textarea", { id: "own-policy", rows: 4, spellcheck: "false", oninput: () => keep(DRAFT, own.value) });
  own.value = sessionStorage.getItem(DRAFT) ?? "extends: default\n";
  const shown = h("div.stack", { "aria-live": "polite" });
  async function ask() {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    const asked = { policy: own.value, route: query.route, call: query.call };
    fill(shown, await post("suggestion/policy", asked).then(result, failure));
    button.removeAttribute("aria-busy");
  }
  const button = h("button", { type: "button", onclick: ask }, "Suggest a policy");
  return h("section.panel.card.stack", { "aria-label": "Policy" },
    h("h2", {}, "The policy that the marks justify"),
    h("label", { for: "own-policy" }, "Your policy.yaml"),
    own,
    h("p.muted", {}, "Paste yours, or run ", h("code", {}, "guard suggest"), ". Each new line is replayed over all stored requests of its call, with no checker."),
    h("p", {}, button),
    shown,
  );
}
