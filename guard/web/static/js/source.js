// The source, with what each verdict rests on.

import { h, panel } from "./dom.js";
import { counted } from "./words.js";

export const MARKS = { gap: "gap", decoy: "decoy", candidate: "source gives", related: "related", evidence: "evidence" };

function segment({ text, marks, omitted }, names) {
  if (omitted) return h("span.omitted", {}, `… ${counted(omitted, "character")} not shown …`);
  if (!marks.length) return text;
  const kind = Object.keys(MARKS).find((each) => marks.some((mark) => mark.kind === each));
  const label = (mark) => [mark.kind !== "evidence" && MARKS[mark.kind], names.get(mark.entry)].filter(Boolean).join(" ");
  const labels = [...new Set(marks.filter((mark) => mark.ends).map(label))];
  const attributes = {
    "data-mark": kind,
    "data-entries": marks.map((mark) => mark.entry).join(" "),
    // A label is drawn by the style sheet, so that copying the source does not copy it.
    "data-label": labels.length ? labels.slice(0, 2).join(", ") + (labels.length > 2 ? ", …" : "") : null,
  };
  return h("mark", attributes, text);
}

function picture({ url, width, height, page, boxes }, names) {
  const drawn = boxes.map(({ kind, entry, quote, edges: [left, top, right, bottom] }) => {
    const title = `${names.get(entry)}, ${MARKS[kind]}: ${quote}`;
    const box = h("mark.box", { "data-mark": kind, "data-entries": `${entry}`, role: "img", title });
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

export function sourcePanel({ source, fields }, site) {
  if (!source) return panel("Source", notKept(site));
  const names = new Map(fields.map((field) => [field.entry, field.name]));
  const texts = source.map(({ title, segments, pictures }) => [
    title && h("h3", {}, title),
    pictures?.map((each) => picture(each, names)) ?? h("pre", {}, segments.map((each) => segment(each, names))),
  ]);
  return panel("Source", h("div.source", { tabindex: 0, role: "region", "aria-label": "Source text" }, texts));
}

/** Outlines one field's highlights, and scrolls the source to the first. */
export function pointAt(within, entry) {
  for (const mark of within.querySelectorAll("mark.pointed")) mark.classList.remove("pointed");
  const marks = within.querySelectorAll(`.source mark[data-entries~="${entry}"]`);
  for (const mark of marks) mark.classList.add("pointed");
  const box = marks[0]?.closest(".source");
  box?.scrollBy({ top: marks[0].getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2 });
  return marks[0];
}
