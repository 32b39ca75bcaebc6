/** What the views share. `run` changes when the app is restarted. */
export const state = { status: null, run: null, trouble: null, schema: {}, selected: null, view: null, theme: null };

const listeners = [];

/** Calls a listener whenever the value under a key is replaced by another. */
export const on = (key, listener) => listeners.push({ key, listener });

export function update(changes) {
  const changed = Object.keys(changes).filter((key) => state[key] !== changes[key]);
  Object.assign(state, changes);
  listeners.filter(({ key }) => changed.includes(key)).forEach(({ key, listener }) => listener(state[key]));
}

/** The names of the types that are a component, a resource or an event. */
export const typesIn = (role) => Object.keys(state.schema).filter((name) => state.schema[name].roles.includes(role));

export const readOnly = () => state.status?.readOnly ?? true;
