// The view and its filters, kept after the # so that a link can be shared: `#traffic?period=week`.

export function current() {
  const [view, query] = location.hash.slice(1).split(/\?(.*)/s);
  return { view, query: Object.fromEntries(new URLSearchParams(query)) };
}

export function link(view, query = {}) {
  const text = new URLSearchParams(Object.entries(query).filter(([, value]) => value)).toString();
  return text ? `#${view}?${text}` : `#${view}`;
}

export function go(view, query) {
  location.hash = link(view, query);
}

/** The filters that Traffic and Review share. */
export function shared({ period, route, call, task, field }) {
  return Object.fromEntries(Object.entries({ period, route, call, task, field }).filter(([, value]) => value));
}
