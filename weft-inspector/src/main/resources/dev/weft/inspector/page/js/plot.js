import uPlot from "../vendor/uplot/uPlot.esm.js";
import { on } from "./state.js";
import { colour } from "./theme.js";

const label = (n) => n.toLocaleString("en-US", { maximumSignificantDigits: 7 });

export const axis = (options) => ({
  stroke: () => colour("muted"),
  grid: { stroke: () => colour("line"), width: 1 },
  ticks: { show: false },
  font: `11px ${getComputedStyle(document.body).fontFamily}`,
  values: (plot, splits) => splits.map(label),
  ...options,
});

/** A plot that follows its box's size and the theme. Without a height it fills the box. */
export function plot(box, options, data) {
  const size = () => ({ width: Math.max(100, box.clientWidth), height: options.height ?? Math.max(100, box.clientHeight) });
  const made = new uPlot({ ...options, ...size() }, data, box);
  new ResizeObserver(() => box.clientWidth && made.setSize(size())).observe(box);
  on("theme", () => made.redraw(false));
  return made;
}
