// The address bar always holds a link to what is on screen.
// Servers refuse long addresses, so a long text goes after the #, which browsers keep to themselves.
const LONGEST_QUERY = 4000;

const queryOf = (parameters) => new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== null && value !== undefined));

// A host whose address bar is not its own, such as a notebook, has the address kept in `holder.parameters` instead.
let holder = null;
export function keepAddressIn(place, parameters) {
  holder = place;
  writeAddress(parameters);
}

export function readAddress() {
  if (holder) return { ...holder.parameters };
  const fragment = location.hash.includes("=") ? location.hash.slice(1) : "";
  return Object.fromEntries([...new URLSearchParams(location.search), ...new URLSearchParams(fragment)]);
}

// A null value is left out. A page that the server reads the address for keeps it all `inQuery`.
export function linkTo(parameters, page = location.pathname, inQuery = false) {
  const url = new URL(page, document.baseURI);
  const query = queryOf(parameters).toString();
  url[query.length > LONGEST_QUERY && !inQuery ? "hash" : "search"] = query;
  return url.href;
}

export function writeAddress(parameters, { push = false, state = history.state, inQuery = false } = {}) {
  if (holder) return void (holder.parameters = Object.fromEntries(queryOf(parameters)));
  const link = linkTo(parameters, location.pathname, inQuery);
  if (link !== location.href || state !== history.state) history[push && link !== location.href ? "pushState" : "replaceState"](state, "", link);
}

export const amendAddress = (parameters, options) => writeAddress({ ...readAddress(), ...parameters }, options);
