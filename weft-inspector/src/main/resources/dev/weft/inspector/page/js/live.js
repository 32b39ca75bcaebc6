// Keeps the page up to date by polling for just what is on screen. Each lane has one batch under way
// at most, so a view that scans a large world delays neither the others nor the status.
import { batch, call } from "./rpc.js";
import { state, update } from "./state.js";

const PERIOD_MILLIS = 250;
const RETRY_MILLIS = 1000;
const LONGEST_REST_MILLIS = 4000;
const PATIENCE_MILLIS = 2000;
const SILENCE = { data: { code: "app-not-serving" } };
const prompt = [() => ({ method: "app.status", done: showStatus, fail: (trouble) => update({ trouble }) })];
const lanes = [prompt];
const sleepers = new Set();
let asked = 0;

/**
 * Adds a function that returns the calls it wants now, as {method, params, done, fail}. Its
 * argument is true once a second and after each action, for what need not be fresher than that.
 */
export const watch = (source) => lanes.push([source]);

/** As watch, for calls that are always quick, and so can share the status's batch. */
export const watchPromptly = (source) => prompt.push(source);

/** Drops any answers that are on their way, and asks again at once. */
export function refresh() {
  asked++;
  sleepers.forEach((wake) => wake());
}

/** Makes a change, and shows its effect. */
export async function act(method, params) {
  try {
    return await call(method, params);
  } finally {
    refresh();
  }
}

async function showStatus(status) {
  const restarted = state.run !== status.run;
  if (restarted || state.status.registry !== status.registry) {
    const schema = await call("registry.schema");
    update({ schema, status, run: status.run, trouble: null });
    refresh();
  } else {
    update({ status, trouble: null });
  }
}

async function round(lane, slow) {
  const started = asked;
  const calls = lane.flatMap((source) => source(slow) || []);
  if (calls.length === 0) return;
  for (const [i, { result, error }] of (await batch(calls)).entries()) {
    if (started === asked) await (error ? calls[i].fail?.(error) : calls[i].done(result));
  }
}

function sleep(millis) {
  return new Promise((resolve) => {
    const wake = () => sleepers.delete(wake) && resolve();
    sleepers.add(wake);
    setTimeout(wake, millis);
  });
}

async function poll(lane) {
  for (let turn = 0, seen = -1; ; turn++) {
    const slow = seen !== asked || turn % 4 === 0;
    seen = asked;
    const began = performance.now();
    if (!document.hidden && (lane === prompt || (state.status && !state.trouble))) {
      // A JVM at a breakpoint keeps its sockets open, so that a request neither fails nor ends.
      const alarm = lane === prompt && setTimeout(() => update({ trouble: SILENCE }), PATIENCE_MILLIS);
      await round(lane, slow).catch((error) => (error.data ? update({ trouble: error }) : reportError(error)));
      clearTimeout(alarm);
    }
    // Repeating a long scan at once would use up the app's ration, and the next click would wait.
    const rest = lane === prompt ? 0 : Math.min(4 * (performance.now() - began), LONGEST_REST_MILLIS);
    if (seen === asked) await sleep(Math.max(rest, state.trouble ? RETRY_MILLIS : PERIOD_MILLIS));
  }
}

export function run() {
  document.addEventListener("visibilitychange", refresh);
  lanes.forEach(poll);
}
