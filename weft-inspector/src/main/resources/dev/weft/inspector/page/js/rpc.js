import { parse } from "./json.js";

const token = new URLSearchParams(location.search).get("token");

function unreachable() {
  throw { message: "The app cannot be reached. This page reconnects when it is back.", data: {} };
}

/** Sends calls as one batch and returns their responses. Throws if the app cannot be reached. */
export async function batch(calls) {
  const request = fetch("rpc", {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify(calls.map(({ method, params }, id) => ({ jsonrpc: "2.0", id, method, params }))),
  });
  const reply = parse(await request.then((response) => response.text()).catch(unreachable));
  if (!Array.isArray(reply)) throw reply.error;
  return reply;
}

export async function call(method, params) {
  const [response] = await batch([{ method, params }]);
  if (response.error) throw response.error;
  return response.result;
}
