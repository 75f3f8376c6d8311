// The address bar always holds a link to what is on screen.
// Servers refuse long addresses, so a long text goes after the #, which browsers keep to themselves.
const LONGEST_QUERY = 4000;
// Safari allows 100 changes of address in ten seconds, and other browsers 200 or more. A drag makes more, so past
// a burst the newest one waits its turn.
const BURST = navigator.vendor.startsWith("Apple") ? 60 : 160, BURST_MS = 10_000, TURN_MS = 400;
let written = [], waiting = null;

const queryOf = (parameters) => new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== null && value !== undefined));

// The language belongs to the visit and not to a page, so it is no part of a page's parameters.
export const linkedLanguage = new URLSearchParams(location.search).get("lang");

// A host whose address bar is not its own, such as a notebook, has the address kept in `holder.parameters` instead.
let holder = null;
export function keepAddressIn(place, parameters) {
  holder = place;
  writeAddress(parameters);
}

// A change that still waits is void once the reader has gone elsewhere.
const stillWaiting = () => (waiting?.from === location.href ? waiting : null);
export const currentLink = () => stillWaiting()?.link ?? location.href;

export function readAddress() {
  if (holder) return { ...holder.parameters };
  const { search, hash } = new URL(currentLink());
  const fragment = hash.includes("=") ? hash.slice(1) : "";
  return Object.fromEntries([...new URLSearchParams(search), ...new URLSearchParams(fragment)].filter(([name]) => name !== "lang"));
}

// A null value is left out. A page that the server reads the address for keeps it all `inQuery`.
export function linkTo(parameters, page = location.pathname, inQuery = false) {
  const url = new URL(page, document.baseURI);
  const query = queryOf(parameters).toString();
  url[query.length > LONGEST_QUERY && !inQuery ? "hash" : "search"] = query;
  const { lang } = document.documentElement;
  if (linkedLanguage || lang !== "en") url.searchParams.set("lang", lang);
  return url.href;
}

function writeWaiting() {
  const { link, state, push } = stillWaiting() ?? {};
  waiting = null;
  if (!link) return;
  history[push && link !== location.href ? "pushState" : "replaceState"](state, "", link);
  written = [...written.slice(1 - BURST), performance.now()];
}

export function writeAddress(parameters, { push = false, state = (stillWaiting() ?? history).state, inQuery = false } = {}) {
  if (holder) return void (holder.parameters = Object.fromEntries(queryOf(parameters)));
  const link = linkTo(parameters, location.pathname, inQuery);
  if (link === currentLink() && state === (stillWaiting() ?? history).state) return;
  const hasTurn = Boolean(waiting);
  waiting = { link, state, push: push || stillWaiting()?.push, from: location.href };
  if (hasTurn) return;
  if (written.length === BURST && performance.now() - written[0] < BURST_MS) setTimeout(writeWaiting, TURN_MS);
  else writeWaiting();
}

export const amendAddress = (parameters, options) => writeAddress({ ...readAddress(), ...parameters }, options);
