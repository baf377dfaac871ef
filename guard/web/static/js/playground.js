// Checks a pasted output against a pasted document.

import { get, post } from "./api.js";
import { announce, failure, fill, h, notice, panel, select } from "./dom.js";
import { inspection } from "./inspection.js";
import { copyAndDownload } from "./saving.js";
import { keep } from "./storage.js";
import { counted } from "./words.js";

const MOST_BYTES = 2 << 20;
const MOST_FILE_BYTES = 1.4 * (1 << 20); // In base64, it has to fit a request of 2 MiB.
const BOXES = {
  document: ["Document", "The text that the model read, or a chat as JSON. Or open a PDF, a mail, .docx, .xlsx, RTF or an image"],
  schema: ["Schema", "A JSON Schema (optional)"],
  output: ["Output", "The model's answer, as JSON"],
};

const DRAFTS = "guard-playground";
/** `own` has the user's texts. `shown` counts through the examples, and on through those. */
const drafts = { policy: "default", lines: "", own: [], shown: 0, ...JSON.parse(sessionStorage.getItem(DRAFTS)) };

/** Null for a file that is not text. */
async function textOf(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is over 2 MiB. Use guard check for a file that large.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return /^(%PDF-|PK\x03\x04|\{\\rtf)/.test(text) || /\.eml$/i.test(file.name) ? null : text;
  } catch {
    return null;
  }
}

async function upload(file) {
  if (file.size > MOST_FILE_BYTES) throw new Error(`${file.name} is over 1.4 MiB. Use guard check for a file that large.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

function box(name, { edited, check, fail }) {
  const [title, placeholder] = BOXES[name];
  async function load(file) {
    try {
      const text = await textOf(file);
      if (text === null && name !== "document") throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
      const sent = text === null ? await upload(file) : null;
      area.value = text ?? "";
      edited(name, area.value, sent);
      check();
    } catch (error) {
      fail(error);
    }
  }
  const area = h("textarea", {
    id: name, placeholder, spellcheck: "false", autocapitalize: "off",
    oninput: () => edited(name, area.value),
  });
  const picker = h("input", { type: "file", hidden: true, onchange: () => load(picker.files[0]).then(() => (picker.value = "")) });
  const open = h("button.quiet", { type: "button", "aria-label": `Open a file as the ${name}`, onclick: () => picker.click() }, "Open or drop a file");
  return { load, element: h("div.box", {}, h("div.row", {}, h("label", { for: name }, title), open, picker), area) };
}

/** A file that is dropped outside every box is the document. The browser would leave the page to show it. */
function takeDrops(boxes, signal) {
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(), { signal });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    (boxes.find(({ element }) => element.contains(event.target)) ?? boxes[0]).load(event.dataTransfer.files[0]);
  }, { signal });
}

function policyFile(text) {
  return text && panel("The policy that was tried",
    h("div.padded", {}, copyAndDownload("the policy", text, "policy.yaml"), h("pre.code", {}, text)),
  );
}

function onlyPlayground() {
  return notice("info", "guard has no upstream, so this is only the playground.",
    "To see and review your app's traffic too, run ",
    h("code", {}, "guard serve --upstream https://api.openai.com/v1 --policy shadow"), " and point the app at it.");
}

export async function playground({ site, signal }) {
  const { examples, policies } = await get("playground/choices");
  const result = h("div.result.stack");
  const about = h("p.muted");
  const chips = h("div.row.chips", { role: "group", "aria-label": "Examples and your texts" });
  const summary = h("summary");
  const unkept = h("div");
  const texts = () => [...examples, ...drafts.own];
  const shown = () => texts()[drafts.shown];
  const isExample = () => drafts.shown < examples.length;
  let latest = 0;

  function fail(error) {
    result.classList.remove("stale");
    fill(result, failure(error)).scrollIntoView({ block: "nearest" });
  }
  async function check() {
    const turn = ++latest;
    result.setAttribute("aria-busy", "true");
    const { document, schema, output, file } = shown();
    const fields = { document, schema, output, file, policy: drafts.policy, lines: drafts.lines };
    const view = await post("playground/check", fields).catch((error) => error);
    if (turn !== latest) return;
    result.removeAttribute("aria-busy");
    result.classList.remove("stale");
    if (view instanceof Error) return fail(view);
    fill(result, inspection(view, site, () => post("playground/check", { ...fields, whole: true })), policyFile(view.policy_file));
    announce(`Checked. The outcome is ${view.outcome}.`);
  }
  function chip({ title }, at) {
    const number = at - examples.length + 1;
    const onclick = () => show(at).focus();
    const words = title ?? (number === 1 ? "Your text" : `Your text ${number}`);
    return h("button.chip", { type: "button", "aria-pressed": `${at === drafts.shown}`, onclick }, words);
  }
  function discard() {
    if (!confirm("Discard this text?")) return;
    drafts.own.splice(drafts.shown - examples.length, 1);
    show(0).focus();
  }
  function changed() {
    const { file } = shown();
    form.querySelector("#document").placeholder = file ? `The document is ${file.name}. Type or paste here to replace it.` : BOXES.document[1];
    fill(chips, texts().map(chip));
    fill(about, shown().about ?? [
      "Kept in this tab only, until you close it. ",
      h("button.quiet", { type: "button", onclick: discard }, "Discard"),
    ]);
    const active = drafts.lines.split("\n").filter((line) => /^\s*[^\s#]/.test(line)).length;
    fill(summary, "Extra policy lines", active > 0 && h("strong", {}, ` (${counted(active, "line")} in force)`));
    fill(unkept, !keep(DRAFTS, JSON.stringify(drafts)) && notice("warning", "The browser has no room for this text.", "A reload loses your latest changes."));
  }
  function edited(name, text, file = null) {
    if (name === "lines") drafts.lines = text;
    else {
      // An edited example is a new text, and never takes the place of an earlier one.
      if (isExample()) drafts.shown = examples.length - 1 + drafts.own.push({ ...shown(), title: null, about: null });
      Object.assign(shown(), { [name]: text }, name === "document" && { file });
    }
    result.classList.add("stale");
    changed();
  }
  /** Returns the text's chip. */
  function show(at) {
    drafts.shown = at;
    for (const name in BOXES) form.querySelector(`#${name}`).value = shown()[name];
    changed();
    check();
    return chips.children[at];
  }

  const lines = h("textarea", {
    id: "lines", "aria-label": "Extra policy lines", spellcheck: "false",
    placeholder: "fields:\n  /price: {labels: [was]}", oninput: () => edited("lines", lines.value),
  }, drafts.lines);
  const boxes = Object.keys(BOXES).map((name) => box(name, { edited, check, fail }));
  const form = h("form.panel.editor", {
      onsubmit(event) { event.preventDefault(); check(); },
      onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && check(),
    },
    h("div.boxes", {}, boxes.map(({ element }) => element)),
    h("div.row.settings", {},
      select("Policy", "policy", policies.map((name) => [name, name]), drafts.policy, (name) => { drafts.policy = name; changed(); check(); }),
      h("details", { open: Boolean(drafts.lines) }, summary, lines),
      h("button.primary", { title: "Ctrl+Enter" }, "Check"),
    ),
  );
  takeDrops(boxes, signal);
  show(Math.min(drafts.shown, texts().length - 1));
  return h("div.stack", {},
    h("h1.unseen", {}, "Playground"),
    !site.has_routes && onlyPlayground(),
    h("div.row", {}, chips, about),
    unkept,
    form,
    result,
  );
}
