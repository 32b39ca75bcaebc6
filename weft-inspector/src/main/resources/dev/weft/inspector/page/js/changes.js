// What a stepped system changed: only the places that differ, with whatever is long folded.
import { byId, h } from "./dom.js";
import { clip, count, exact, plural } from "./format.js";
import { on, state, update } from "./state.js";

const LONGEST_UNFOLDED = 60;
const MOST_UNFOLDED_LINES = 20;
const SKIPPED = { off: "Skipped: it is switched off.", condition: "Skipped: a condition did not hold." };
const body = byId("changes-body");

const muted = (text) => h("span", { class: "muted" }, text);
const link = (entity) => h("button", { class: "link", onclick: () => update({ selected: entity }) }, entity);
const firstOf = (shown, total) => (shown < total ? `, the first ${count(shown)} shown` : "");
const fold = (summary, ...content) => h("details", {}, h("summary", {}, summary), content);

function side(tag, value) {
  if (value === undefined) return h("div", {}, muted("absent"));
  const text = typeof value === "string" ? JSON.stringify(value) : exact(value);
  const marked = (part) => h(tag, {}, part);
  return h("div", {}, text.length > LONGEST_UNFOLDED ? fold(marked(clip(text, LONGEST_UNFOLDED)), marked(text)) : marked(text));
}

/** A difference is one place, or an array that holds the first of its own. */
function line({ path, before, after, differing, differences }) {
  if (!differences) return h("div", { class: "difference" }, h("div", {}, path || muted("whole")), side("del", before), side("ins", after));
  return fold([path, " ", muted(plural(differing, "difference") + firstOf(placesIn(differences), differing))], differences.map(line));
}

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const placesIn = (differences) => sum(differences.map((one) => (one.differences ? placesIn(one.differences) : 1)));

function change(owner, { differences, differing, partial }) {
  const unlisted = differing - sum(differences.map((one) => one.differing ?? 1));
  const lines = differences.map(line);
  return h(
    "div",
    { class: "change" },
    h("div", {}, owner),
    h(
      "div",
      {},
      lines.slice(0, MOST_UNFOLDED_LINES),
      lines.length > MOST_UNFOLDED_LINES && fold(`${count(lines.length - MOST_UNFOLDED_LINES)} more`, lines.slice(MOST_UNFOLDED_LINES)),
      unlisted > 0 && h("p", { class: "muted" }, `${count(unlisted)} more not listed.`),
      partial && h("p", { class: "muted" }, "Part of it cannot be compared, and may have changed."),
    ),
  );
}

function section(title, note, owner, changes) {
  const names = h("div", { class: "difference" }, ["Field", "Before", "After"].map((name) => h("div", {}, name)));
  return [h("h3", {}, title, " ", muted(note)), h("div", { class: "change heading" }, h("div", {}, owner), names), changes];
}

function entities(title, { total, entities }) {
  const note = muted(count(total) + firstOf(entities.length, total));
  return total > 0 && [h("h3", {}, title, " ", note), h("p", {}, entities.map((entity) => [link(entity), " "]))];
}

/** Shows the result of app.step_system. */
export function showChanges({ phase, system, tick, skipped, spawned, despawned, components, resources }) {
  const parts = [
    components.map(({ component, total, rows }) =>
      section(
        component,
        plural(total, "entity", "entities") + firstOf(rows.length, total),
        "Entity",
        rows.map((row) => change(link(row.entity), row)),
      ),
    ),
    resources.length > 0 && section("Resources", "", "Resource", resources.map((row) => change(row.resource, row))),
    entities("Spawned", spawned),
    entities("Despawned", despawned),
  ].flat(Infinity).filter(Boolean);
  const when = [phase, `step ${count(tick)}`].filter(Boolean).join(" · ");
  const title = h("h2", {}, system ?? "A frame with no systems", " ", muted(when));
  // A phase's commands are applied after its last system, even one that is skipped.
  const skipNote = skipped && SKIPPED[skipped] + (parts.length ? " These changes came after its turn." : "");
  const note = skipNote || (parts.length ? "" : "It changed no component or resource.");
  body.replaceChildren(title, h("p", { class: "muted" }, note), ...parts);
  // On the schedule, the step is seen as the highlight moving.
  if (state.view !== "schedule") update({ view: "changes" });
}

export function mount() {
  on("run", () => body.replaceChildren(h("p", { class: "empty" }, "Press Step system to run one system and see what it changed.")));
}
