import * as changes from "./changes.js";
import * as entity from "./entity.js";
import * as failure from "./failure.js";
import * as live from "./live.js";
import * as profile from "./profile.js";
import * as query from "./query.js";
import * as resources from "./resources.js";
import * as scatter from "./scatter.js";
import * as schedule from "./schedule.js";
import { on } from "./state.js";
import * as tabs from "./tabs.js";
import * as theme from "./theme.js";
import * as toolbar from "./toolbar.js";
import * as tree from "./tree.js";

/** Presses or focuses the control whose aria-keyshortcuts names a key. */
function shortcut(event) {
  const typing = event.target.matches("textarea, select, input:not([type=range], [type=checkbox])");
  if (typing && event.key === "Escape") event.target.blur();
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = [...document.querySelectorAll("[aria-keyshortcuts]")].find(
    (candidate) => candidate.getAttribute("aria-keyshortcuts") === event.key.toLowerCase(),
  );
  if (!control) return;
  event.preventDefault();
  if (control.matches("input, [role=tab]")) control.focus();
  control.click();
}

for (const part of [theme, toolbar, failure, tree, entity, query, scatter, schedule, profile, resources, changes, tabs]) {
  part.mount();
}
on("view", live.refresh);
on("selected", live.refresh);
document.addEventListener("keydown", shortcut);
live.run();
