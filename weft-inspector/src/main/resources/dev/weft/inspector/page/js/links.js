// The many-to-many links of the selected entity.
import { byId, h, reconcile, setText } from "./dom.js";
import { stringify } from "./json.js";
import { update } from "./state.js";

function row({ type, direction, entity }) {
  const other = h("button", { class: "link", onclick: () => update({ selected: entity }) }, entity);
  return h("li", {}, `${type} ${direction} `, other, " ", h("span", { class: "code muted" }));
}

export function showLinks({ outgoing = [], incoming = [], leftOut = 0 }) {
  const links = [
    ...outgoing.map((link) => ({ ...link, direction: "to" })),
    ...incoming.map((link) => ({ ...link, direction: "from" })),
  ];
  byId("entity-links").hidden = links.length === 0;
  setText(byId("links-left-out"), leftOut ? `and ${leftOut} more` : "");
  reconcile(
    byId("link-rows"),
    links,
    (link) => `${link.type} ${link.direction} ${link.entity}`,
    row,
    (element, link) => setText(element.lastChild, stringify(link.value)),
  );
}
