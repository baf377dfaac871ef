// What guard did: the decision for each call, rates, a table by route and field, and the requests behind them.

import { go, link } from "./address.js";
import { downloadButton, get } from "./api.js";
import { checkerPanel, disagreementChip } from "./checker.js";
import { decision } from "./decision.js";
import { empty, failure, fill, h, panel, table } from "./dom.js";
import { filter, reloadNotice, sharedFilters, storeNotices } from "./filters.js";
import { COUNT_HEADS, countCells, rateCell, rates } from "./rates.js";
import { KINDS, badge, moment } from "./words.js";

const ALL_FIELDS = "(all)";
const FIELDS_AT_FIRST = 8;
const FINDINGS_IN_A_ROW = 4;
const OUTCOMES = ["clean", "flagged", "changed", "rejected", "skipped"];

function fieldsPanel(fields, query) {
  const rows = fields.map((row) => {
    const isTotal = row.field === ALL_FIELDS;
    const href = link("traffic", { ...query, route: row.route, field: isTotal ? "" : row.field });
    return h(isTotal ? "tr.total" : "tr", {},
      h("th", { scope: "row" }, h("a", { href }, isTotal ? "All fields" : h("code", {}, row.field))),
      h("td", {}, h("code", {}, row.route)),
      countCells(row),
      isTotal ? rateCell(row, "skipped", "reports") : h("td"),
    );
  });
  const rest = rows.splice(fields.filter((row) => row.field === ALL_FIELDS).length + FIELDS_AT_FIRST);
  const shown = table("By route and field", ["Field", "Route", ...COUNT_HEADS, "Skipped replies"], rows);
  function showRest() {
    shown.querySelector("tbody").append(...rest);
    rest[0].querySelector("a").focus();
    more.remove();
  }
  const more = h("div.padded", {}, h("button", { onclick: showRest }, `Show ${rest.length} more`));
  return panel("By route and field", shown, rest.length > 0 && more);
}

function requestRow({ id, created, route, call, outcome, findings }, query) {
  const distinct = [...new Map(findings.map((each) => [each.kind + each.field, each])).values()];
  distinct.sort((one, other) => (one.kind === "unchecked") - (other.kind === "unchecked"));
  const named = distinct.slice(0, FINDINGS_IN_A_ROW).map(({ kind, field }) =>
    h("span.finding", {}, h("code", {}, field), " ", h("span.muted", {}, KINDS[kind].title.toLowerCase())),
  );
  return h("li", {},
    h("a", { href: link("request", { ...query, id }) },
      h("span", {}, moment(created)), h("span.origin", {}, h("code", {}, route), " ", call), h("span", {}, badge(outcome)),
      h("span.findings", {}, named, distinct.length > named.length && `and ${distinct.length - named.length} more`),
    ),
  );
}

function requestsPanel(first, query) {
  // New rows take the button's place, so the second half of a double click must not open one.
  const list = h("ul.requests", { onclick: (event) => event.detail > 1 && event.preventDefault() });
  const foot = h("div.padded");
  function add({ requests, before }) {
    const rows = requests.map((each) => requestRow(each, query));
    list.append(...rows);
    async function older() {
      more.disabled = true;
      try {
        add(await get("traffic/requests", { ...query, before }))?.querySelector("a").focus({ preventScroll: true });
      } catch (error) {
        more.disabled = false;
        fill(foot, failure(error), more);
        more.focus();
      }
    }
    const more = h("button", { onclick: older }, "Show older");
    const none = !list.children.length && h("p.muted", {}, "No request matches these filters.");
    fill(foot, none, before && more);
    return rows[0];
  }
  add(first);
  const id = h("input", { id: "id", required: true, placeholder: "grd_… or the reply's id" });
  function onsubmit(event) {
    event.preventDefault();
    go("request", { ...query, id: id.value });
  }
  const controls = h("div.row.padded", {},
    filter("traffic", query, "With a value", "kind", [["", "Any"], ...Object.entries(KINDS).map(([name, { title }]) => [name, title])]),
    filter("traffic", query, "Outcome", "outcome", [["", "Any"], ...OUTCOMES.map((name) => [name, name])]),
    disagreementChip(query),
    h("form.control.last", { onsubmit }, h("label", { for: "id" }, "Open by id"), id),
  );
  return panel("Requests", controls, list, foot);
}

function nothing({ is_empty, routes }) {
  if (!is_empty) return empty("No traffic matches", h("p", {}, "Choose a longer period, or ", h("a", { href: link("traffic", { period: "all" }) }, "show everything"), "."));
  return empty("No traffic yet",
    h("p", {}, "Set your client's base URL to this, and ask for structured output:"),
    h("pre.code", {}, new URL(`..${routes[0]}`, location).href),
  );
}

export async function traffic({ site, query, refresh }) {
  const [overview, first, stale] = await Promise.all([get("traffic/overview", query), get("traffic/requests", query), reloadNotice()]);
  const problems = h("div");
  const hasTraffic = overview.points.length > 0;
  function panels() {
    const [checker, requests] = [checkerPanel(overview.checker, query), requestsPanel(first, query)];
    // A link to a disagreement asks for its requests, so nothing else stands before them.
    if (query.rules) return [checker, requests];
    return [decision(overview, query), checker, rates(overview, query), fieldsPanel(overview.fields, query), requests];
  }
  return h("div.stack", {},
    h("h1.unseen", {}, "Traffic"),
    stale,
    storeNotices(site),
    h("div.row.filters", {},
      sharedFilters("traffic", query, overview.routes, overview.call_names),
      h("div.row.last", {},
        h("button", { id: "refresh", onclick: refresh }, "Refresh"),
        hasTraffic && downloadButton("Download CSV", "traffic/findings.csv", query, problems),
      ),
    ),
    problems,
    hasTraffic ? panels() : nothing(overview),
  );
}
