// The fragment of the address, which names a tab and the question whose result it shows.

// Browsers refuse very long URLs, so a link to a whole book leaves the inputs out. The history still has them.
const MAX_FRAGMENT_CHARS = 500_000;

export function addressOf(tab, values) {
  const inputs = Object.entries(values ?? {}).filter(([, value]) => value);
  const whole = `#${new URLSearchParams([["tab", tab], ...inputs])}`;
  return whole.length > MAX_FRAGMENT_CHARS ? addressOf(tab) : whole;
}

/** The name of the tab as `tab`, beside the values of its form. */
export const readAddress = () => history.state ?? Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** Makes a step that Back can undo, unless `replace` is set or the address stays the same. */
export function writeAddress(tab, values, { replace = false } = {}) {
  const address = addressOf(tab, values);
  const how = replace || address === location.hash ? "replaceState" : "pushState";
  history[how]({ ...values, tab }, "", address);
}
