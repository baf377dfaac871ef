// One stored request in full. Any of its verdicts can be marked.

import { link } from "./address.js";
import { get } from "./api.js";
import { h } from "./dom.js";
import { inspection } from "./inspection.js";
import { marking } from "./marking.js";
import { moment } from "./words.js";

export async function request({ site, query }) {
  const view = await get("traffic/request", { id: query.id ?? "" });
  return h("div.stack", {},
    h("div.row", {},
      h("a.button", { href: link("traffic", { ...query, id: "" }) }, "← Traffic"),
      h("h1", {}, h("code", {}, view.id)),
      h("span.muted", {}, [moment(view.created), view.route, view.call].filter(Boolean).join(" · ")),
    ),
    inspection(view, site, () => get("traffic/request", { id: view.id, whole: true }), (field) => marking(view.id, field).element),
  );
}
