// The reader's progress, kept in this browser only: {version: 1, lessons: {route: {watched, predicted, solved}}}.
const KEY = "word-vectors-lab.progress";
const VERSION = 1;

function readRecord() {
  try {
    const record = JSON.parse(localStorage.getItem(KEY));
    if (record.version > VERSION || typeof (record.lessons ?? 0) === "object") return record;
  } catch {
    // Nothing is stored yet, or the browser forbids storage.
  }
  return { version: VERSION, lessons: {} };
}

export function readProgress() {
  const record = readRecord();
  return record.version === VERSION ? record.lessons : {};
}

export function markProgress(route, achievement) {
  const record = readRecord();
  // What a newer release wrote is not ours to overwrite.
  if (record.version !== VERSION) return;
  record.lessons[route] = { ...record.lessons[route], [achievement]: true };
  try {
    localStorage.setItem(KEY, JSON.stringify(record));
  } catch {
    // The lessons work without a record of them.
  }
}
