// Buttons that take a text off the page, whole.

import { fill, h } from "./dom.js";

export function download(blob, fileName) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function copyAndDownload(what, text, fileName) {
  const status = h("span.muted", { role: "status" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      fill(status, "Copied.");
    } catch {
      fill(status, "The browser does not allow copying here. Use Download.");
    }
  }
  const button = (verb, onclick) => h("button.quiet", { type: "button", "aria-label": `${verb} ${what}`, onclick }, verb);
  return h("span.row.saving", {}, status, button("Copy", copy), button("Download", () => download(new Blob([text]), fileName)));
}
