// What a user enters lives in this tab's session storage, and so outlasts a reload. Signing out erases it all.

/** False if the browser has no room. What it kept before then stays. */
export function keep(key, text) {
  try {
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
