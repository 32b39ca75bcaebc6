import { byId, h, setText } from "./dom.js";
import { bytes, count, duration, plural } from "./format.js";
import { watch } from "./live.js";
import { axis, plot, verticalAxis } from "./plot.js";
import { on, state } from "./state.js";
import { colour } from "./theme.js";

const SECONDS = 30;
const BARS = 12;
const MOST_LANES = 32;
// A thread keeps its lane through frames that it sits out, or all below it would jump about.
const threads = new Set();
let samples = [];
let charts;

const hue = (name) => [...name].reduce((sum, c) => (sum * 31 + c.codePointAt(0)) % 360, 7);

function showTimeline({ frameNanos, systems }) {
  const percent = (nanos) => `${(100 * nanos) / frameNanos}%`;
  const span = ({ system, startNanos, nanos }) => {
    const style = { left: percent(startNanos), width: percent(nanos), "--hue": hue(system) };
    return h("div", { class: "span", style, title: `${system}: ${duration(nanos)}` }, nanos > frameNanos / 20 && system);
  };
  if (threads.size > MOST_LANES) threads.clear();
  systems.forEach((timing) => threads.add(timing.thread));
  const lanes = [...threads].sort().map((thread) => {
    const track = h("div", { class: "track" }, systems.filter((timing) => timing.thread === thread).map(span));
    return h("div", { class: "lane" }, h("span", { title: thread }, thread), track);
  });
  byId("timeline").replaceChildren(...(lanes.length ? lanes : [h("p", { class: "muted" }, "No frame has been timed yet.")]));
  setText(byId("timeline-total"), lanes.length ? `last frame, ${duration(frameNanos)}` : "");
}

function showSlowest(means) {
  const slowest = means?.systems.slice(0, BARS) ?? [];
  const row = ({ system, meanNanos }) => bar(meanNanos / slowest[0].meanNanos, system, duration(meanNanos));
  byId("slowest").replaceChildren(...slowest.map(row));
  setText(byId("slowest-over"), means ? `mean of ${plural(means.frames, "frame")}` : "waiting for a second of frames");
}

function showTimings(timings) {
  showTimeline(timings);
  showSlowest(timings.means);
}

function bar(share, name, ...figures) {
  const style = { "--share": `${100 * share}%` };
  return h("tr", {}, h("td", { style, title: name }, name), figures.map((figure) => h("td", {}, figure)));
}

function showMemory({ rows: tables, total, totalBytes }) {
  setText(byId("memory-total"), `${bytes(totalBytes)} in ${plural(total, "table")}`);
  const row = (table) => {
    const name = (table.components.join(", ") || "no components") + (table.sparse ? " (sparse)" : "");
    return bar(table.bytes / tables[0].bytes, name, count(table.entities), bytes(table.bytes));
  };
  byId("memory").replaceChildren(...tables.map(row));
}

function chart(id, lines) {
  const series = lines.map(([label, name]) => ({ label, stroke: () => colour(name), width: 1.5, points: { show: false } }));
  const options = {
    height: 170,
    scales: { x: { time: false, range: (_, oldest) => [Math.min(-5, oldest ?? 0), 0] }, y: { range: (_, least, most) => [0, most * 1.15 || 1] } },
    axes: [axis({ size: 28, values: (_, splits) => splits.map((s) => (s ? `${s} s` : "now")) }), verticalAxis()],
    series: [{}, ...series],
    legend: { markers: { stroke: (_, i) => `var(--${lines[i - 1]?.[1]})`, fill: (_, i) => `var(--${lines[i - 1]?.[1]})` } },
    cursor: { y: false, drag: { x: false } },
  };
  return plot(byId(id), options, [[], ...lines.map(() => [])]);
}

function showPlots(result) {
  samples.push(...result.samples);
  const now = samples.at(-1)?.millis;
  samples = samples.filter((sample) => now - sample.millis <= SECONDS * 1000);
  charts ??= [chart("plot-frames", [["longest", "warm"], ["mean", "accent"]]), chart("plot-entities", [["alive", "good"]])];
  const times = samples.map((sample) => (sample.millis - now) / 1000);
  charts[0].setData([times, samples.map((s) => s.longestNanos / 1e6), samples.map((s) => s.meanNanos / 1e6)]);
  charts[1].setData([times, samples.map((s) => s.entities)]);
  charts.filter((c) => c.cursor.left < 0 && now).forEach((c) => requestAnimationFrame(() => c.setLegend({ idx: times.length - 1 })));
}

export function mount() {
  on("run", () => {
    samples = [];
    threads.clear();
  });
  watch((slow) => {
    if (state.view !== "profile") return null;
    return [
      { method: "app.stats", params: { since: samples.at(-1)?.millis }, done: showPlots },
      { method: "app.timings", done: showTimings },
      slow && { method: "world.list_tables", params: { limit: BARS }, done: showMemory },
    ].filter(Boolean);
  });
}
