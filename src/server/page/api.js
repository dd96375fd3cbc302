// Calls to the server. URLs are relative, so that the page also works under a proxy's path.
//
// A call may be given a job: `signal` aborts it, and `report(stage, share)` hears how far it has come.

import { askForKey, bearer, savedKey } from "./key.js";
import { Refusal } from "./refusals.js";

/** The page's own limit on a body, a little below the server's default. */
export const MAX_BODY_BYTES = 31 * 2 ** 20;

/** This is no `fetch`, since that cannot tell how much of a body has been sent. */
function send(path, body, key, { signal, report }) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(body ? "POST" : "GET", path);
    request.responseType = "json";
    if (body) request.setRequestHeader("Content-Type", "application/json");
    if (key) request.setRequestHeader("Authorization", bearer(key));
    if (report) reportStages(request, report);
    request.onload = () => resolve(request);
    request.onerror = () => reject(new Refusal({ code: "unreachable" }));
    request.onabort = () => reject(signal?.reason ?? new Refusal({ code: "unreachable" }));
    signal?.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}

function reportStages(request, report) {
  const shareOf = ({ loaded, total }) => (total ? loaded / total : undefined);
  request.upload.onprogress = (event) => report("sending", shareOf(event));
  request.upload.onload = () => report("working");
  request.onprogress = (event) => report("receiving", shareOf(event));
}

async function call(path, body, job = {}) {
  for (;;) {
    const key = savedKey();
    const { status, response } = await send(path, body, key, job);
    if (status === 200 && response) return response;
    // A proxy's error page is no JSON.
    if (status !== 401) throw new Refusal(response ?? { message: `HTTP ${status}` });
    // A late refusal of an older key says nothing of the new one.
    if (key === savedKey()) await askForKey();
  }
}

export const get = (path, fields, job) => call(fields ? `${path}?${new URLSearchParams(fields)}` : path, null, job);

export const post = (path, fields, job) => call(path, JSON.stringify(fields), job);

/** What the index holds, or null. The page can do without it, and a fault shows with the first question. */
export const indexInfo = get("info").catch(() => null);

/** Gives a function that returns a fresh abort signal and aborts the one before, so only the newest call counts. */
export function newestOnly() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
