import { parse, stringify } from "./json.js";

export const token = new URLSearchParams(location.search).get("token");

function unreachable() {
  throw { message: "The app cannot be reached. This page reconnects when it is back.", data: {} };
}

const request = ({ method, params }, id) => ({ jsonrpc: "2.0", id, method, params });

function post(body) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  return fetch("rpc", { method: "POST", headers, body: stringify(body) });
}

/** Sends calls as one batch and returns their responses. Throws if the app cannot be reached. */
export async function batch(calls) {
  const reply = parse(await post(calls.map(request)).then((response) => response.text()).catch(unreachable));
  if (!Array.isArray(reply)) throw reply.error;
  return reply;
}

export async function call(method, params) {
  const [response] = await batch([{ method, params }]);
  if (response.error) throw response.error;
  return response.result;
}

/** Keeps a watch open until the app ends it or goes away, and ignores what it sends. */
export const holdWatch = (method) =>
  post(request({ method: `${method}+watch` }, 0))
    .then((response) => response.body.pipeTo(new WritableStream()))
    .catch(() => {});
