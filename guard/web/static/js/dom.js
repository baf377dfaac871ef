// Builds elements. A string child always becomes a text node, so nothing from a document is ever markup.

/** `h("a.button", {href, onclick}, "text")`. Attributes and children that are false or null are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

/** Says something to a screen reader. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

export function notice(kind, title, ...body) {
  const role = kind === "error" ? "alert" : null;
  return h(`div.notice.${kind}`, { role }, h("strong", {}, title), " ", body);
}

export function failure(error) {
  if (error.code !== "store_down") return notice("error", "That did not work.", error.message);
  return notice("error", "The store is down.", error.message, " Proxied requests are still checked.");
}

export function panel(title, ...body) {
  return h("section.panel", {}, h("header", {}, h("h2", {}, title)), body);
}

export function empty(title, ...body) {
  return h("div.empty", {}, h("h2", {}, title), body);
}

/** `options` are pairs of a value and its words. */
export function select(label, name, options, value, onchange) {
  const known = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  const choices = known.map(([each, words]) => h("option", { value: each, selected: each === value }, words));
  const control = h("select", { id: name, onchange: () => onchange(control.value) }, choices);
  return h("div.control", {}, h("label", { for: name }, label), control);
}

export function table(label, heads, rows) {
  const head = h("thead", {}, h("tr", {}, heads.map((words) => h("th", { scope: "col" }, words))));
  const region = { role: "region", "aria-label": label, tabindex: 0 };
  return h("div.scroll", region, h("table", {}, head, h("tbody", {}, rows)));
}
