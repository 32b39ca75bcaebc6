// Lays out one phase: a box for each system, and an arrow for each thing that it waits for.
import { Graph, layout } from "../vendor/dagre/dagre.esm.js";
import { h, svg } from "./dom.js";

const WIDTH = 184;

/** Beyond this, laying out would hold the page up, so the boxes are simply put in rows. */
const MOST_LAID_OUT = 200;

function lines(system) {
  return [
    ["title", system.name],
    system.kind !== "system" && ["", system.kind],
    system.reads.length > 0 && ["", `reads ${system.reads.join(", ")}`],
    system.writes.length > 0 && ["writes", `writes ${system.writes.join(", ")}`],
    ...system.conditions.map(({ label }) => ["gate", `if ${label}`]),
  ].filter(Boolean);
}

function arrow({ points, ordered }) {
  const [first, ...rest] = points;
  const [before, tip] = points.slice(-2);
  const bends = rest.slice(0, -1).map((point, i) => {
    const to = i === rest.length - 2 ? tip : { x: (point.x + rest[i + 1].x) / 2, y: (point.y + rest[i + 1].y) / 2 };
    return `Q${point.x} ${point.y} ${to.x} ${to.y}`;
  });
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return [
    svg("path", { class: ordered ? null : "data", d: `M${first.x} ${first.y}${bends.join("")}L${tip.x} ${tip.y}` }),
    svg("path", { class: "head", d: "M0 0L-7 -3.5V3.5Z", transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})` }),
  ];
}

function arrange(systems, rankdir) {
  const graph = new Graph().setGraph({ rankdir, nodesep: 14, ranksep: rankdir === "LR" ? 38 : 28, marginx: 2, marginy: 2 });
  systems.forEach((system, i) => {
    graph.setNode(String(i), { width: WIDTH, height: 14 + 16 * lines(system).length });
    system.waitsFor.forEach(({ position }) => graph.setEdge(String(position), String(i), { ordered: false }));
    system.follows.forEach((position) => graph.setEdge(String(position), String(i), { ordered: true }));
  });
  layout(graph);
  return graph;
}

/** `attributesOf(system)` gives each box its listeners. It runs across if that fits, else down. */
export function graphOf(systems, room, attributesOf) {
  const box = (system, style) =>
    h(
      "button",
      { class: "node", style, ...attributesOf(system) },
      lines(system).map(([kind, text]) => h("span", { class: kind, title: text }, text)),
    );
  if (systems.length > MOST_LAID_OUT) {
    return h("div", { class: "cards" }, systems.map((system) => box(system, { position: "static" })));
  }
  let graph = arrange(systems, "LR");
  if (graph.graph().width > room) graph = arrange(systems, "TB");
  const { width, height } = graph.graph();
  const boxes = systems.map((system, i) => {
    const node = graph.node(String(i));
    const [left, top] = [node.x - node.width / 2, node.y - node.height / 2];
    return box(system, { left: `${left}px`, top: `${top}px`, width: `${node.width}px`, height: `${node.height}px` });
  });
  const arrows = svg("svg", { width, height, "aria-hidden": "true" }, graph.edges().map((edge) => arrow(graph.edge(edge))));
  return h("div", { class: "graph", style: { width: `${width}px`, height: `${height}px` } }, arrows, boxes);
}
