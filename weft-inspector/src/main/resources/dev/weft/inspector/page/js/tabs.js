import { byId, h, moveFocus, rove } from "./dom.js";
import { on, update } from "./state.js";

export function mount() {
  const panels = [...document.querySelectorAll("main > section")];
  const tabs = panels.map((panel, i) => {
    const id = `tab-${panel.id}`;
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-labelledby", id);
    const onclick = () => update({ view: panel.id });
    const attributes = { id, role: "tab", "aria-controls": panel.id, "aria-keyshortcuts": i + 1, onclick };
    return h("button", attributes, panel.dataset.title);
  });
  byId("tabs").append(...tabs);
  byId("tabs").addEventListener("keydown", (e) => moveFocus(e, tabs, "ArrowLeft", "ArrowRight")?.click());
  on("view", (view) => {
    panels.forEach((panel, i) => {
      panel.hidden = panel.id !== view;
      tabs[i].setAttribute("aria-selected", !panel.hidden);
    });
    rove(tabs, byId(`tab-${view}`));
    sessionStorage.setItem("view", view);
  });
  update({ view: sessionStorage.getItem("view") ?? panels[0].id });
}
