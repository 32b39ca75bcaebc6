import { showChanges } from "./changes.js";
import { byId, h, reconcile, setText } from "./dom.js";
import { bytes, count, plural } from "./format.js";
import { act } from "./live.js";
import { on, state } from "./state.js";
import { toast } from "./toast.js";

const slider = byId("rewind");
let wanted = null;
let rewinding = false;

/** Keeps one rewind under way, and then goes straight to where the slider has got to. */
async function rewind() {
  wanted = slider.valueAsNumber;
  if (rewinding) return;
  rewinding = true;
  for (let moment; moment !== wanted; ) {
    moment = wanted;
    await act("history.rewind", { moment }).catch(toast);
  }
  rewinding = false;
}

function showStatus({ title, paused, tick, frame, entities, next, states, history, readOnly }) {
  document.title = `${title} · Weft inspector`;
  document.querySelectorAll("[data-writes]").forEach((control) => (control.disabled = readOnly));
  setText(byId("pause"), paused ? "Resume" : "Pause");
  const place = next ? `next: ${next.system}` : `frame ${count(frame)}`;
  setText(byId("status"), `step ${count(tick)} · ${place} · ${plural(entities, "entity", "entities")}`);
  const chip = () => h("span", { class: "badge" });
  reconcile(byId("states"), [...states.entries()], ([i]) => String(i), chip, (element, [, { state, value }]) => setText(element, `${state}: ${value}`));
  byId("clear").hidden = history.kept === 0;
  byId("record").setAttribute("aria-pressed", history.recording);
  slider.disabled = readOnly || history.kept === 0;
  if (!rewinding) {
    Object.assign(slider, { min: history.first, max: history.last });
    slider.value = history.at;
    slider.setAttribute("aria-valuetext", `step ${tick}`);
  }
  setText(byId("history"), history.kept ? `${count(history.kept)} kept, ${bytes(history.bytes)}` : "");
}

const isSilence = (trouble) => trouble?.data?.code === "app-not-serving";

function explain(trouble) {
  if (trouble.data?.code === "bad-token") return "The app has a new token. Open the address that it printed.";
  if (isSilence(trouble)) {
    return "The app does not answer, so what is shown may be old. It may be at a breakpoint, or blocked outside Inspector.await.";
  }
  return trouble.message;
}

function showLink() {
  const { trouble, status } = state;
  const link = trouble ? "offline" : status.paused ? "paused" : "running";
  byId("link").className = `badge ${link}`;
  const word = isSilence(trouble) ? "not answering" : link;
  setText(byId("link"), !trouble && status.readOnly ? `${word}, read-only` : word);
  document.body.classList.toggle("offline", !!trouble);
  const notice = trouble ? explain(trouble) : status.history.stopped;
  byId("banner").hidden = !notice;
  setText(byId("banner"), notice ?? "");
}

export function mount() {
  const press = (id, action) => byId(id).addEventListener("click", () => state.status && action().catch(toast));
  press("pause", () => act(state.status.paused ? "app.resume" : "app.pause"));
  press("step-frame", () => act("app.step_frame"));
  press("step-system", () => act("app.step_system", { differences: true }).then(showChanges));
  press("record", () => act("history.record", { on: !state.status.history.recording, keep: true }));
  press("clear", () => act("history.clear"));
  slider.addEventListener("input", rewind);
  on("status", showStatus);
  on("status", showLink);
  on("trouble", showLink);
}
