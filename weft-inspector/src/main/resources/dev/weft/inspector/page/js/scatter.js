import { byId, debounce, h, setText } from "./dom.js";
import { plural } from "./format.js";
import { refresh, watch } from "./live.js";
import { axis, labelRoom, plot, verticalAxis } from "./plot.js";
import { showMistake } from "./query.js";
import { on, state, typesIn, update } from "./state.js";
import { colour } from "./theme.js";

const REACH_PIXELS = 20;
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NO_POINTS = { entities: [], x: [], y: [] };
const box = byId("scatter-plot");
const filter = byId("scatter-filter");
const pickers = [byId("scatter-x"), byId("scatter-y")];
const ranges = { x: null, y: null };
let points = NO_POINTS;
let refit = false;
let chart;

function numericFields(schema, path) {
  if ([schema.type].flat().some((type) => type === "number" || type === "integer")) return [path];
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => numericFields(field, `${path}.${name}`));
}

function offerFields() {
  const fields = typesIn("component").flatMap((type) => numericFields(state.schema[type], type));
  pickers.forEach((picker, i) => {
    const usual = fields.filter((field) => field.endsWith([".x", ".y"][i]));
    const guess = usual.find((field) => field.startsWith("Pos")) ?? usual[0] ?? fields[i] ?? fields[0];
    const chosen = fields.includes(picker.value) ? picker.value : guess;
    picker.replaceChildren(...fields.map((field) => h("option", { selected: field === chosen }, field)));
  });
  setText(byId("scatter-count"), fields.length ? "" : "No component has a numeric field.");
}

/** Keeps an axis still while the points fit it and use a fair part of it. */
function fit(range, values) {
  if (values.length === 0) return range ?? [0, 1];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = (most - least || Math.abs(most) || 1) * 0.05;
  const fits = range && least >= range[0] && most <= range[1] && range[1] - range[0] < 50 * margin;
  return fits ? range : [least - margin, most + margin];
}

const place = (i, onCanvas) => [chart.valToPos(points.x[i], "x", onCanvas), chart.valToPos(points.y[i], "y", onCanvas)];

function paint({ ctx }) {
  const dot = (i, radius) => {
    ctx.beginPath();
    ctx.arc(...place(i, true), radius * devicePixelRatio, 0, 2 * Math.PI);
  };
  ctx.save();
  ctx.fillStyle = colour("accent");
  ctx.globalAlpha = 0.7;
  points.entities.forEach((entity, i) => {
    dot(i, points.entities.length > 500 ? 2.2 : 3.5);
    ctx.fill();
  });
  const selected = points.entities.indexOf(state.selected);
  if (selected >= 0) {
    Object.assign(ctx, { globalAlpha: 1, strokeStyle: colour("warm"), lineWidth: 2.5 * devicePixelRatio });
    dot(selected, 7);
    ctx.stroke();
  }
  ctx.restore();
}

/** Selects the point whose offset from a place costs least, if any cost is finite. */
function selectNearest([x, y], cost) {
  let best = { cost: Infinity };
  points.entities.forEach((entity, i) => {
    const [px, py] = place(i, false);
    const candidate = { entity, cost: cost(px - x, py - y) };
    if (candidate.cost < best.cost) best = candidate;
  });
  if (best.entity) update({ selected: best.entity });
}

function key(event) {
  const direction = DIRECTIONS[event.key];
  if (!direction || !chart) return;
  event.preventDefault();
  const at = points.entities.indexOf(state.selected);
  if (at < 0) return selectNearest([chart.over.clientWidth / 2, chart.over.clientHeight / 2], Math.hypot);
  selectNearest(place(at, false), (dx, dy) => {
    const along = dx * direction[0] + dy * direction[1];
    return along > 0 ? (dx * dx + dy * dy) / along : Infinity;
  });
}

function create() {
  const options = {
    scales: { x: { time: false, range: () => ranges.x }, y: { range: () => ranges.y } },
    axes: [axis({ size: 30, space: () => Math.max(80, labelRoom(ranges.x)) }), verticalAxis()],
    // A label at either end of the x axis sticks out by half its width.
    padding: [12, () => labelRoom(ranges.x) / 2, 0, () => Math.max(0, labelRoom(ranges.x) / 2 - 20)],
    series: [{}, { paths: () => null, points: { show: false } }],
    legend: { show: false },
    cursor: { show: false },
    hooks: { draw: [paint] },
  };
  chart = plot(box, options, [[], []]);
  chart.over.addEventListener("click", ({ offsetX, offsetY }) =>
    selectNearest([offsetX, offsetY], (dx, dy) => (Math.hypot(dx, dy) <= REACH_PIXELS ? Math.hypot(dx, dy) : Infinity)),
  );
}

function plotPoints(result) {
  points = result;
  ranges.x = fit(refit ? null : ranges.x, points.x);
  ranges.y = fit(refit ? null : ranges.y, points.y);
  refit = false;
  if (!chart) create();
  // The library draws the axes; as it has no series to draw, the ranges are all that it needs.
  chart.setData([ranges.x, ranges.y]);
}

function show(result) {
  showMistake(byId("scatter-error"), filter, null);
  plotPoints(result);
  const sample = points.stride > 1 ? `, a sample of 1 in ${points.stride}` : "";
  setText(byId("scatter-count"), plural(points.entities.length, "entity", "entities") + sample);
}

export function mount() {
  const restart = () => {
    refit = true;
    refresh();
  };
  watch(() => {
    const [x, y] = pickers.map((picker) => picker.value);
    const params = { x, y, text: filter.value, include: state.selected };
    const fail = (error) => {
      plotPoints(NO_POINTS);
      setText(byId("scatter-count"), "");
      if (params.text === filter.value) showMistake(byId("scatter-error"), filter, error);
    };
    return state.view === "scatter" && x && { method: "world.scatter", params, done: show, fail };
  });
  on("schema", offerFields);
  pickers.forEach((picker) => picker.addEventListener("change", restart));
  filter.addEventListener("input", debounce(refresh));
  box.addEventListener("keydown", key);
}
