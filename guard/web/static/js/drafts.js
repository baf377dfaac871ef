// What was entered in the playground. It lives in this tab's session storage, and so outlasts a reload.

import { isSignedIn } from "./api.js";

const KEY = "guard-playground";

function restored() {
  const kept = JSON.parse(sessionStorage.getItem(KEY));
  if (!kept?.wasSignedIn || isSignedIn()) return kept;
  sessionStorage.removeItem(KEY); // Signing out leaves nothing behind.
  return null;
}

/** `own` has the user's texts. `shown` counts through the examples, and on through those. */
export const drafts = { policy: "default", lines: "", own: [], shown: 0, ...restored() };

/** False if the browser has no room. What it kept before then stays. */
export function keepDrafts() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...drafts, wasSignedIn: isSignedIn() }));
    return true;
  } catch {
    return false;
  }
}
