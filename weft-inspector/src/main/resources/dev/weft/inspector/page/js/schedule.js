import { byId, h, reconcile } from "./dom.js";
import { graphOf } from "./graph.js";
import { act, watch } from "./live.js";
import { on, readOnly, state } from "./state.js";
import { toast } from "./toast.js";

const box = byId("schedule-graph");
const systems = new Map();
const keyOf = (phase, system) => JSON.stringify([phase, system]);
let fetched;
let drawn;
let chosen;
let switching = false;

const toggle = h("input", { type: "checkbox", onchange: switchChosen });

async function switchChosen() {
  const system = systems.get(chosen);
  const enabled = toggle.checked;
  switching = true;
  await act("schedule.enable_system", { phase: system.phase, system: system.name, enabled }).then(() => (system.enabled = enabled), toast);
  switching = false;
  mark();
}

function mark() {
  const next = state.status.next && keyOf(state.status.next.phase, state.status.next.system);
  for (const node of box.querySelectorAll(".node")) {
    node.classList.toggle("off", !systems.get(node.dataset.key).enabled);
    node.classList.toggle("next", node.dataset.key === next);
    node.ariaPressed = node.dataset.key === chosen;
  }
  toggle.disabled = readOnly();
  if (!switching) toggle.checked = !!systems.get(chosen)?.enabled;
}

function showDetail() {
  const system = systems.get(chosen);
  if (!system) {
    const legend = "A solid arrow is an order that you gave; a dashed one, shared data. Select a system to switch it off.";
    return byId("schedule-detail").replaceChildren(h("p", { class: "muted" }, legend));
  }
  const facts = {
    Reads: system.reads,
    Writes: system.writes,
    "Runs if": system.conditions.map(({ label, reads }) => (reads.length ? `${label} (reads ${reads.join(", ")})` : label)),
    Sets: system.sets,
    Order: system.reasons,
    "Waits for": system.waitsFor.map((wait) => `${wait.system} (${wait.because})`),
    "May run with": system.runsWith,
  };
  const rows = Object.entries(facts).filter(([, items]) => items.length > 0);
  byId("schedule-detail").replaceChildren(
    h("h2", {}, system.name, system.kind !== "sync" && h("label", {}, toggle, "Enabled")),
    h("dl", {}, rows.map(([name, items]) => [h("dt", {}, name), h("dd", {}, items.join(", "))])),
  );
}

function draw(phase) {
  const attributesOf = (system) => ({
    "data-key": keyOf(phase.name, system.name),
    onclick({ currentTarget }) {
      chosen = currentTarget.dataset.key;
      mark();
      showDetail();
    },
  });
  const title = h("h2", {}, phase.name, " ", h("span", { class: "muted" }, phase.runs));
  return [title, graphOf(phase.systems, box.clientWidth - 32, attributesOf)];
}

function show({ phases }) {
  systems.clear();
  for (const phase of phases) {
    phase.systems.forEach((system) => systems.set(keyOf(phase.name, system.name), { ...system, phase: phase.name }));
  }
  // Switching a system off must not rebuild the graph, and take the focus with it.
  const shape = JSON.stringify(phases, (key, value) => (key === "enabled" ? undefined : value));
  if (drawn !== shape) {
    drawn = shape;
    box.replaceChildren(...(phases.length ? phases.flatMap(draw) : [h("p", { class: "empty" }, "This app has no systems.")]));
    showDetail();
  }
  mark();
}

function showWarnings(warnings) {
  const list = byId("schedule-warnings");
  const item = ({ code, problem, remedy }) => h("li", {}, h("strong", {}, code), ` ${problem} ${remedy}`);
  list.hidden = warnings.length === 0;
  reconcile(list, warnings, ({ code, problem }) => `${code} ${problem}`, item, () => {});
}

export function mount() {
  watch((slow) => slow && state.view === "schedule" && { method: "schedule.list_warnings", done: showWarnings });
  watch((slow) => {
    const version = `${state.run} ${state.status?.schedule}`;
    const done = (result) => {
      fetched = version;
      show(result);
    };
    return state.view === "schedule" && fetched !== version && { method: "schedule.graph", done, fail: slow ? toast : null };
  });
  on("status", mark);
}
