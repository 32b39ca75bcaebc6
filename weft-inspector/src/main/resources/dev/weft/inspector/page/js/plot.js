import uPlot from "../vendor/uplot/uPlot.esm.js";
import { on } from "./state.js";
import { colour } from "./theme.js";

const LONGEST_PLAIN = 9;
const GAP_PIXELS = 12;
const font = `11px ${getComputedStyle(document.body).fontFamily}`;
const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font });

const widest = (texts) => Math.ceil(Math.max(0, ...texts.map((text) => ruler.measureText(text).width)));

/** Writes numbers that are `step` apart with the digits that tell them apart, in the shorter notation. */
function labels(numbers, step) {
  const largest = Math.max(step, ...numbers.map(Math.abs));
  const digits = Math.min(17, Math.ceil(Math.log10(largest / step)) + 2) || 1;
  const plain = numbers.map((n) => (n + 0).toLocaleString("en-US", { maximumSignificantDigits: digits }));
  const scientific = numbers.map((n) => (n ? (+n.toPrecision(digits)).toExponential().replace("+", "") : "0"));
  return plain.every((text) => text.length <= LONGEST_PLAIN) || widest(plain) <= widest(scientific) ? plain : scientific;
}

/** The room that a label needs on an axis over a range, before the ticks are chosen. */
export const labelRoom = ([least, most]) => widest(labels([least, most], (most - least) / 10)) + GAP_PIXELS;

export const axis = (options) => ({
  stroke: () => colour("muted"),
  grid: { stroke: () => colour("line"), width: 1 },
  ticks: { show: false },
  font,
  values: (plot, splits, index, space, step) => labels(splits, step),
  ...options,
});

/** An axis that is as wide as its labels, in steps so that live labels do not shake the plot. */
export const verticalAxis = () => axis({ size: (plot, texts) => 20 * Math.ceil((widest(texts ?? []) + GAP_PIXELS) / 20) });

/** A plot that follows its box's size and the theme. Without a height it fills the box. */
export function plot(box, options, data) {
  const size = () => ({ width: Math.max(100, box.clientWidth), height: options.height ?? Math.max(100, box.clientHeight) });
  const made = new uPlot({ ...options, ...size() }, data, box);
  new ResizeObserver(() => box.clientWidth && made.setSize(size())).observe(box);
  on("theme", () => made.redraw(false));
  return made;
}
