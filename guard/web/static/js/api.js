// The page's own API. The admin key lives in this tab's session storage, and travels only in a header.

import { failure, fill, h } from "./dom.js";
import { download } from "./saving.js";

const KEY = "guard-admin-key";
const TOKEN = "guard-token";

// The start-up token serves every tab, and is worth nothing once the server stops.
export const keepToken = (token) => localStorage.setItem(TOKEN, token);
export const isSignedIn = () => sessionStorage.getItem(KEY) !== null;
export const signIn = (key) => sessionStorage.setItem(KEY, key);
export const signOut = () => sessionStorage.removeItem(KEY);

async function send(path, query = {}, body = undefined) {
  const headers = isSignedIn() ? { "x-guard-admin-key": sessionStorage.getItem(KEY) } : {};
  const token = localStorage.getItem(TOKEN);
  if (token) headers["x-guard-token"] = token;
  const posting = body && { method: "POST", body: JSON.stringify(body) };
  if (posting) headers["content-type"] = "application/json";
  const response = await fetch(`api/${path}?${new URLSearchParams(query)}`, { headers, ...posting }).catch(() => {
    throw new Error("guard does not answer. Is it still running?");
  });
  if (response.ok) return response;
  const unknown = { message: `The server answered ${response.status}. Its log may say why.` };
  const { code, message } = await response.json().catch(() => unknown);
  throw Object.assign(new Error(message ?? unknown.message), { code });
}

export const get = async (path, query) => (await send(path, query)).json();
export const post = async (path, body) => (await send(path, {}, body)).json();

/** A link could not carry the key. `problems` is where a failure is shown. */
export function downloadButton(words, path, query, problems) {
  async function onclick() {
    fill(problems);
    button.setAttribute("aria-busy", "true");
    try {
      download(await (await send(path, query)).blob(), path.split("/").pop());
    } catch (error) {
      fill(problems, failure(error));
    }
    button.removeAttribute("aria-busy");
  }
  const button = h("button", { type: "button", onclick }, words);
  return button;
}
