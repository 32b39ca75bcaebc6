// Everything from the world reaches the page through here, as text nodes and attribute values.

export const byId = (id) => document.getElementById(id);

/** Makes an element. An attribute named on… is a listener; false and null ones are left out. */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (name === "style") {
      Object.entries(value).forEach(([property, v]) => element.style.setProperty(property, v));
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return element;
}

/** Leaves equal text alone, so that a selection survives and a screen reader stays quiet. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function showProblem(element, error) {
  element.hidden = !error;
  setText(element, error?.message ?? "");
}

/** Brings a list of elements in line with items, keeping each one's element and so the focus. */
export function reconcile(parent, items, keyOf, create, update) {
  const keys = items.map(keyOf);
  const wanted = new Set(keys);
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(child.dataset.key)) kept.set(child.dataset.key, child);
    else child.remove();
  }
  let place = parent.firstElementChild;
  items.forEach((item, i) => {
    const element = kept.get(keys[i]) ?? create(item);
    element.dataset.key = keys[i];
    if (element === place) place = place.nextElementSibling;
    else parent.insertBefore(element, place);
    update(element, item);
  });
}

/** Makes one of the elements the list's only tab stop. */
export function rove(elements, preferred) {
  const stop = elements.find((e) => e === document.activeElement) ?? preferred ?? elements[0];
  elements.forEach((element) => (element.tabIndex = element === stop ? 0 : -1));
}

/** Moves the focus for an arrow, Home or End key, and returns where to. */
export function moveFocus(event, elements, back = "ArrowUp", forward = "ArrowDown") {
  const at = elements.indexOf(document.activeElement);
  const to = { [back]: at - 1, [forward]: at + 1, Home: 0, End: elements.length - 1 }[event.key];
  if (to === undefined) return undefined;
  event.preventDefault();
  elements[to]?.focus();
  rove(elements);
  return elements[to];
}

export function debounce(action, millis = 200) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, millis);
  };
}
