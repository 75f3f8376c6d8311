// The reader's progress, kept in this browser only. docs/architecture.md gives its format.
import { readStored, writeStored } from "./storage.js";

const KEY = "word-vectors-lab.progress";
const VERSION = 2;
// How many results of each kind, and how many problems, are remembered for a lesson.
const RESULTS = 6, PROBLEMS = 300;

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isFlag = (value) => typeof value === "boolean";
const listOf = (isItem) => (value) => Array.isArray(value) && value.every(isItem);
const union = (a, b) => [...new Set([...a, ...b])].slice(-PROBLEMS);

// Each field: its value before anything was done, what may be stored in it, and how two devices' values join.
const FLAG = { blank: false, fits: isFlag, join: (older, newer) => older || newer };
const PRINTS = { blank: [], fits: listOf((each) => typeof each === "string"), join: union };
const TRIES = { blank: [], fits: listOf(isFlag), join: (older, newer) => (newer.length ? newer : older) };
const FIELDS = {
  watched: FLAG, predicted: FLAG, solved: FLAG, mastered: FLAG,
  guided: TRIES, unaided: TRIES, "wrong-line": TRIES,
  met: PRINTS, shown: PRINTS,
  seen: { blank: 0, fits: (value) => Number.isFinite(value) && value >= 0, join: Math.max },
};
const eachField = (make) => Object.fromEntries(Object.entries(FIELDS).map(([name, field]) => [name, make(field, name)]));

// Version 1 has only the first three fields, so filling in the blanks is its migration.
const completed = (lesson) => eachField(({ blank, fits }, name) => (fits(lesson?.[name]) ? lesson[name] : blank));
const isSound = (lesson) => isObject(lesson) && Object.entries(lesson).every(([name, value]) => FIELDS[name]?.fits?.(value));

const stored = () => readStored("localStorage", KEY);

export function readProgress() {
  const { version, lessons } = stored();
  if (version > VERSION || !isObject(lessons)) return {};
  return Object.fromEntries(Object.entries(lessons).map(([route, lesson]) => [route, completed(lesson)]));
}

export const progressIn = (route) => completed(readProgress()[route]);

// What a newer release wrote is not ours to overwrite.
const write = (lessons) => !(stored().version > VERSION) && writeStored("localStorage", KEY, JSON.stringify({ version: VERSION, lessons }));

export function markProgress(route, changes) {
  write({ ...readProgress(), [route]: { ...progressIn(route), ...changes, seen: Date.now() } });
}

export const withResult = (results, isRight) => [...results, isRight].slice(-RESULTS);
export const withProblem = (prints, print) => union(prints, [print]);

export const progressFile = () => JSON.stringify({ version: VERSION, lessons: readProgress() });

// Adds a file's progress to this browser's. The outcome is "loaded", or else why nothing was changed.
export function loadProgress(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return "unreadable";
  }
  if (file?.version > VERSION) return "newer";
  if (![1, VERSION].includes(file?.version) || !isObject(file.lessons)) return "foreign";
  if (!Object.values(file.lessons).every(isSound)) return "damaged";
  const joined = Object.entries(file.lessons).map(([route, lesson]) => {
    const [older, newer] = [completed(lesson), progressIn(route)].sort((a, b) => a.seen - b.seen);
    return [route, eachField(({ join }, name) => join(older[name], newer[name]))];
  });
  return write({ ...readProgress(), ...Object.fromEntries(joined) }) ? "loaded" : "unstored";
}
