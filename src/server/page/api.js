// Calls to the server. URLs are relative, so that the page also works under a proxy's path.

import { t } from "./strings.js";

const KEY_ITEM = "wikirel-api-key";

// A browser may block storage. The key then lasts as long as the page.
let unsavedKey = null;

/** The server wants a key, or another one. */
export class KeyNeeded extends Error {}

export function savedKey() {
  try {
    return sessionStorage.getItem(KEY_ITEM) ?? unsavedKey;
  } catch {
    return unsavedKey;
  }
}

export function saveKey(key) {
  try {
    sessionStorage.setItem(KEY_ITEM, key);
  } catch {
    unsavedKey = key;
  }
}

async function call(path, options) {
  const key = savedKey();
  const headers = { ...options.headers, ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await fetch(path, { ...options, headers }).catch(() => {
    throw new Error(t("unreachable"));
  });
  if (response.ok) return response.json();
  // A proxy's error page is no JSON.
  const body = await response.json().catch(() => null);
  if (response.status !== 401) throw new Error(body?.message ?? `HTTP ${response.status}`);
  // A late refusal of an older key says nothing of the new one.
  if (key !== savedKey()) return call(path, options);
  throw new KeyNeeded();
}

export const get = (path, signal) => call(path, { signal });

export const post = (path, body, signal) =>
  call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });

/** Gives a function that returns a fresh abort signal and aborts the one before, so only the newest call counts. */
export function newestOnly() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
