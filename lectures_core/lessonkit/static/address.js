// The address bar always holds a link to what is on screen.
// Servers refuse long addresses, so a long text goes after the #, which browsers keep to themselves.
const LONGEST_QUERY = 4000;

export function readAddress() {
  const fragment = location.hash.includes("=") ? location.hash.slice(1) : "";
  return Object.fromEntries([...new URLSearchParams(location.search), ...new URLSearchParams(fragment)]);
}

// A null value is left out.
export function linkTo(parameters, page = location.pathname) {
  const url = new URL(page, location.href);
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== null && value !== undefined)).toString();
  url[query.length > LONGEST_QUERY ? "hash" : "search"] = query;
  return url.href;
}

export function writeAddress(parameters, { push = false, state = history.state } = {}) {
  const link = linkTo(parameters);
  if (link !== location.href || state !== history.state) history[push && link !== location.href ? "pushState" : "replaceState"](state, "", link);
}

export const amendAddress = (parameters) => writeAddress({ ...readAddress(), ...parameters });
