// Has a throw pause the app for as long as this page is open, and shows the throw.
import { byId, setText } from "./dom.js";
import { count } from "./format.js";
import { holdWatch, token } from "./rpc.js";
import { on } from "./state.js";

const RETRY_MILLIS = 250;

async function keepWatching() {
  for (;;) {
    await holdWatch("app.get_failure");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
  }
}

function show({ failure }) {
  byId("failure").hidden = !failure;
  if (!failure) return;
  setText(byId("failure-title"), `A throw paused the app in frame ${count(failure.frame)}. Mend or rewind the world, then resume.`);
  setText(byId("failure-message"), failure.message);
  setText(byId("failure-trace"), failure.trace);
}

export function mount() {
  on("status", show);
  // A browser opens only six connections to a host, so one tab watches for all. Plain HTTP has
  // locks only on the loopback address.
  if (navigator.locks) navigator.locks.request(`watch ${token}`, keepWatching);
  else keepWatching();
}
