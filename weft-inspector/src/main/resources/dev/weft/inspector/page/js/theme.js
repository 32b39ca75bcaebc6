import { byId } from "./dom.js";
import { state, update } from "./state.js";

export const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

function apply(theme) {
  document.documentElement.dataset.theme = theme;
  update({ theme });
}

export function mount() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => apply(sessionStorage.getItem("theme") ?? (dark.matches ? "dark" : "light"));
  dark.addEventListener("change", follow);
  byId("theme").addEventListener("click", () => {
    sessionStorage.setItem("theme", state.theme === "dark" ? "light" : "dark");
    follow();
  });
  follow();
}
