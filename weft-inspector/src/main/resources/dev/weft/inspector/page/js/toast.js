import { byId, showProblem } from "./dom.js";

let timer;

/** Shows an error that has no better place. */
export function toast(error) {
  showProblem(byId("toast"), error);
  clearTimeout(timer);
  timer = setTimeout(() => showProblem(byId("toast"), null), 8000);
}
