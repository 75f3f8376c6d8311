// JSON in `localStorage` or `sessionStorage`. A browser may forbid even naming them, and the lessons work without.
export function readStored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key)) ?? {};
  } catch {
    return {}; // It is damaged, or forbidden.
  }
}

export function writeStored(storage, key, json) {
  try {
    window[storage].setItem(key, json);
    return true;
  } catch {
    return false;
  }
}
