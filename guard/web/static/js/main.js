// Shows the view that the address names.

import { current, link, shared } from "./address.js";
import { get, isSignedIn, keepToken, signOut } from "./api.js";
import { empty, failure, fill, h } from "./dom.js";
import { playground } from "./playground.js";
import { request } from "./request.js";
import { review } from "./review.js";
import { signInForm } from "./sign-in.js";
import { traffic } from "./traffic.js";

const VIEWS = new Map(Object.entries({ playground, traffic, review, request }));
const TABS = { playground: "Playground", traffic: "Traffic", review: "Review" };
const main = document.querySelector("main");
const nav = document.querySelector("nav");
let showing = new AbortController();
let shownView;

function tabs(view, query) {
  const active = view === "request" ? "traffic" : view;
  return Object.entries(TABS).map(([name, words]) =>
    h("a", { href: link(name, shared(query)), "aria-current": name === active && "page" }, words),
  );
}

function leave() {
  sessionStorage.clear();
  location.reload(); // So that nothing which was shown stays in memory.
}

function refusal(error) {
  if (error.code === "admin_key_missing" || error.code === "admin_key_wrong") {
    signOut();
    fill(nav);
    return signInForm(error.code === "admin_key_wrong" && error.message, show);
  }
  if (error.code === "admin_keys_not_set") return empty("This page is locked", h("p", {}, error.message));
  if (error.code === "token_needed") return empty("Stored traffic is locked", h("p", {}, error.message));
  return [failure(error), h("p", {}, h("button", { onclick: show }, "Try again"))];
}

/** Takes the token out of the address, so that a link copied from there does not share it. */
function takeToken() {
  const token = location.hash.match(/^#token=([\w-]+)$/)?.[1];
  if (!token) return;
  keepToken(token);
  history.replaceState(null, "", location.pathname);
}

async function show() {
  takeToken();
  showing.abort();
  const { signal } = (showing = new AbortController());
  let { view, query } = current();
  let content;
  main.setAttribute("aria-busy", "true");
  try {
    const site = await get("site");
    if (signal.aborted) return;
    if (!site.has_routes || !VIEWS.has(view)) view = "playground";
    const exit = isSignedIn() && h("button.quiet", { onclick: leave }, "Sign out");
    fill(nav, site.has_routes && tabs(view, query), exit);
    content = await VIEWS.get(view)({ site, query, signal, refresh: show });
  } catch (error) {
    if (!signal.aborted) content = refusal(error);
  }
  if (signal.aborted) return;
  const focused = document.activeElement.id;
  fill(main, content).removeAttribute("aria-busy");
  document.title = view in TABS ? `${TABS[view]} · guard` : "guard";
  if (shownView && shownView !== view) scrollTo(0, 0);
  // A filter keeps the focus through the change that it causes.
  const next = document.getElementById(focused) ?? main.querySelector("[autofocus]") ?? (shownView ? main : null);
  next?.focus({ preventScroll: true });
  shownView = view;
  dispatchEvent(new Event("viewshown"));
}

addEventListener("hashchange", show);
show();
