import { signIn } from "./api.js";
import { h, notice } from "./dom.js";

export function signInForm(problem, then) {
  const rules = { required: true, pattern: "\\s*[!-~]+\\s*", title: "One word of printable ASCII" };
  const key = h("input", { id: "key", type: "password", autocomplete: "current-password", autofocus: true, ...rules });
  function onsubmit(event) {
    event.preventDefault();
    signIn(key.value.trim());
    then();
  }
  return h("form.panel.sign-in", { onsubmit },
    h("h1", {}, "Sign in"),
    h("p.muted", {}, "Use one of the ", h("code", {}, "admin_keys"), " in proxy.yaml. This tab keeps it until you close it."),
    problem && notice("error", "Refused.", problem),
    h("div.control", {}, h("label", { for: "key" }, "Admin key"), key),
    h("button.primary", {}, "Sign in"),
  );
}
