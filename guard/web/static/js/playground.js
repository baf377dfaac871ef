// Checks a pasted output against a pasted document.

import { get, post } from "./api.js";
import { announce, failure, fill, h, notice, select } from "./dom.js";
import { inspection } from "./inspection.js";

const MOST_BYTES = 2 << 20;
const MOST_FILE_BYTES = 1.4 * (1 << 20); // In base64, it has to fit a request of 2 MiB.
const BOXES = {
  document: ["Document", "The text that the model read, or a chat as JSON. Or open a PDF, a mail, .docx, .xlsx, RTF or an image"],
  schema: ["Schema", "A JSON Schema (optional)"],
  output: ["Output", "The model's answer, as JSON"],
};
// Outlives a visit to another view.
const draft = { policy: "default", lines: "" };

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
    ondragover: (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
    ondrop(event) {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      load(event.dataTransfer.files[0]);
    },
  });
  const picker = h("input", { type: "file", hidden: true, onchange: () => load(picker.files[0]).then(() => (picker.value = "")) });
  const open = h("button.quiet", { type: "button", "aria-label": `Open a file as the ${name}`, onclick: () => picker.click() }, "Open or drop a file");
  return h("div.box", {}, h("div.row", {}, h("label", { for: name }, title), open, picker), area);
}

function onlyPlayground() {
  return notice("info", "guard has no upstream, so this is only the playground.",
    "To see and review your app's traffic too, run ",
    h("code", {}, "guard serve --upstream https://api.openai.com/v1 --policy shadow"), " and point the app at it.");
}

export async function playground({ site }) {
  const { examples, policies } = await get("playground/choices");
  const result = h("div.result");
  const about = h("p.muted");
  let latest = 0;

  const fail = (error) => fill(result, failure(error));
  async function check() {
    const turn = ++latest;
    result.setAttribute("aria-busy", "true");
    const { example, ...fields } = draft;
    const view = await post("playground/check", fields).catch((error) => error);
    if (turn !== latest) return;
    result.removeAttribute("aria-busy");
    result.classList.remove("stale");
    if (view instanceof Error) return fail(view);
    fill(result, inspection(view, site));
    announce(`Checked. The outcome is ${view.outcome}.`);
  }
  function showExample() {
    form.querySelector("#document").placeholder = draft.file
      ? `The document is ${draft.file.name}. Type or paste here to replace it.`
      : BOXES.document[1];
    chips.forEach((chip, at) => chip.setAttribute("aria-pressed", at === draft.example));
    fill(about, examples[draft.example]?.about ?? "Your own text. The playground stores nothing.");
  }
  function edited(name, text, file = null) {
    if (name === "document") draft.file = file;
    Object.assign(draft, { [name]: text }, name in BOXES && { example: null });
    result.classList.add("stale");
    showExample();
  }
  function pick(at) {
    for (const name in BOXES) draft[name] = examples[at][name];
    Object.assign(draft, { example: at, file: null });
  }
  function showDraft() {
    for (const area of form.querySelectorAll("textarea")) area.value = draft[area.id];
    showExample();
    check();
  }

  const chips = examples.map(({ title }, at) => h("button.chip", { type: "button", onclick() { pick(at); showDraft(); } }, title));
  const lines = h("textarea", {
    id: "lines", "aria-label": "Extra policy lines", spellcheck: "false",
    placeholder: "fields:\n  /price: {labels: [was]}", oninput: () => edited("lines", lines.value),
  });
  const form = h("form.panel.editor", {
      onsubmit(event) { event.preventDefault(); check(); },
      onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && check(),
    },
    h("div.boxes", {}, Object.keys(BOXES).map((name) => box(name, { edited, check, fail }))),
    h("div.row.settings", {},
      select("Policy", "policy", policies.map((name) => [name, name]), draft.policy, (name) => { draft.policy = name; check(); }),
      h("details", { open: Boolean(draft.lines) }, h("summary", {}, "Extra policy lines"), lines),
      h("button.primary", { title: "Ctrl+Enter" }, "Check"),
    ),
  );
  if (!("example" in draft)) pick(0);
  showDraft();
  return h("div.stack", {},
    h("h1.unseen", {}, "Playground"),
    !site.has_routes && onlyPlayground(),
    h("div.row", {}, h("div.row.chips", { role: "group", "aria-label": "Examples" }, chips), about),
    form,
    result,
  );
}
