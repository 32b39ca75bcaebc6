import { card } from "./card.js";
import { byId, reconcile } from "./dom.js";
import { act, watch } from "./live.js";
import { on, state } from "./state.js";
import { valueForm } from "./value-form.js";

const cards = byId("resource-cards");
const form = valueForm("resource", "Insert", (resource, value) => act("world.insert_resources", { resource, value }));

async function send(message, value) {
  await act("world.write_message", { message, value });
  return `Sent ${message}. Systems read it when they next run.`;
}

function show(values) {
  form.leaveOut(Object.keys(values));
  reconcile(
    cards,
    Object.keys(values),
    (resource) => resource,
    (resource) =>
      card(
        resource,
        (path, value) => act("world.mutate_resources", { resource, path, value }),
        () => act("world.remove_resources", { resource }),
      ),
    (element, resource) => element.show(values[resource]),
  );
}

export function mount() {
  watch(() => state.view === "resources" && { method: "world.get_resources", done: ({ values }) => show(values) });
  on("schema", () => cards.replaceChildren());
  byId("resource-forms").append(form, valueForm("event", "Send", send));
}
