// The source, with what each verdict rests on.

import { failure, fill, h, panel } from "./dom.js";
import { counted } from "./words.js";

export const MARKS = { gap: "gap", decoy: "decoy", candidate: "source gives", related: "related", evidence: "evidence" };

const COLUMNS = /\t| {2}|\|/;

/** The rest of the line after a segment, as far as a table's row might go. */
function restOfLine(segments, at) {
  return segments.slice(at + 1, at + 20).map(({ text = "\n" }) => text.slice(0, 200)).join("").split("\n", 1)[0];
}

/** In a table, labels wait for the end of the row, so that its columns stay in line. */
function highlighted(segments, names) {
  const waiting = [];
  const label = (mark) => [mark.kind !== "evidence" && MARKS[mark.kind], names.get(mark.entry)].filter(Boolean).join(" ");
  const shown = segments.map(({ text, marks, omitted }, at) => {
    if (omitted) return [waiting.splice(0), h("span.omitted", {}, `… ${counted(omitted, "character")} not shown …`)];
    if (!marks.length) {
      const end = text.search(/[\r\n]/);
      return end < 0 || !waiting.length ? text : [text.slice(0, end), waiting.splice(0), text.slice(end)];
    }
    const kind = Object.keys(MARKS).find((each) => marks.some((mark) => mark.kind === each));
    const labels = [...new Set(marks.filter((mark) => mark.ends).map(label))];
    const words = labels.length > 0 && labels.slice(0, 2).join(", ") + (labels.length > 2 ? ", …" : "");
    const waits = words && (waiting.length > 0 || COLUMNS.test(restOfLine(segments, at)));
    // A label is drawn by the style sheet, so that copying the source does not copy it.
    if (waits) waiting.push(h("span.row-label", { "data-kind": kind, "data-label": words }));
    const attributes = {
      "data-mark": kind,
      "data-entries": marks.flatMap((mark) => [mark.entry, `${mark.entry}:${mark.kind}`]).join(" "),
      "data-label": !waits && words,
      title: waits && words,
    };
    return h("mark", attributes, text);
  });
  return [shown, waiting];
}

function picture({ url, width, height, page, boxes }, names) {
  const drawn = boxes.map(({ kind, entry, quote, edges: [left, top, right, bottom] }) => {
    const title = `${names.get(entry)}, ${MARKS[kind]}: ${quote}`;
    const box = h("mark.box", { "data-mark": kind, "data-entries": `${entry} ${entry}:${kind}`, role: "img", title });
    const percent = (share) => `${100 * share}%`;
    // The content security policy allows no style attribute.
    Object.assign(box.style, { left: percent(left), top: percent(top), width: percent(right - left), height: percent(bottom - top) });
    return box;
  });
  const alt = page ? `Scanned page ${page}` : "An image in the source";
  return [page && h("p.muted", {}, `Page ${page}`), h("div.picture", {}, h("img", { src: url, alt, width, height }), drawn)];
}

function notKept(site) {
  if (site.keeps_sources) return h("p.muted.padded", {}, "The source of this request was not kept.");
  return h("div.padded", {},
    h("p.muted", {}, "Only the quotes were kept. To see whole sources here, and to export cases, put this in proxy.yaml and restart:"),
    h("pre.code", {}, `store:\n  database: ${site.is_durable ? "…" : "guard.db"}\n  keep_sources: true`),
  );
}

function texts({ source, fields }) {
  const names = new Map(fields.map((field) => [field.entry, field.name]));
  return source.map(({ title, segments, pictures }) => [
    title && h("h3", {}, title),
    pictures?.map((each) => picture(each, names)) ?? h("pre", {}, highlighted(segments, names)),
  ]);
}

/** `loadWhole` gives the same view with nothing omitted from a long source. */
export function sourcePanel(view, site, loadWhole) {
  if (!view.source) return panel("Source", notKept(site));
  const box = h("div.source", { tabindex: 0, role: "region", "aria-label": "Source text" }, texts(view));
  const problems = h("div.padded");
  async function showWhole() {
    const pointed = box.querySelector("mark.pointed")?.dataset.entries.split(" ")[0];
    try {
      fill(box, texts(await loadWhole()));
    } catch (error) {
      return fill(problems, failure(error));
    }
    fill(problems);
    button.remove();
    box.focus({ preventScroll: true });
    pointAt(box, pointed);
  }
  const button = h("button.quiet", { type: "button", onclick: showWhole }, "Show the whole source");
  const section = panel("Source", problems, box);
  if (box.querySelector(".omitted")) section.querySelector("header").append(button);
  return section;
}

/** Outlines one field's highlights, and scrolls the source to the first, or to the first of that `kind`. */
export function pointAt(within, entry, kind) {
  for (const mark of within.querySelectorAll("mark.pointed")) mark.classList.remove("pointed");
  const marks = [...within.querySelectorAll(`.source mark[data-entries~="${entry}"]`)];
  for (const mark of marks) mark.classList.add("pointed");
  const first = marks.find((mark) => mark.dataset.entries.split(" ").includes(`${entry}:${kind}`)) ?? marks[0];
  const box = first?.closest(".source");
  box?.scrollBy({ top: first.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2 });
  return first;
}
