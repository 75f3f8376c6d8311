// The instructor's own plan, kept in this browser. docs/plan-files.md gives its format.
import { readStored, writeStored } from "./storage.js";

export const PLAN_KEY = "word-vectors-lab.plan";
const EARLIER_KEY = `${PLAN_KEY}.earlier`;
const VERSION = 1;
// Equal to the limits on a plan's file, so that whatever is saved can be loaded.
export const MOST_STOPS = 200, MOST_BYTES = 1 << 20;

const stored = (key = PLAN_KEY) => readStored("localStorage", key);

export const isPlanNewer = () => stored().version > VERSION;

export function readPlan(key = PLAN_KEY) {
  const plan = stored(key);
  return plan.version === VERSION && Array.isArray(plan.stops) ? plan : { version: VERSION, title: "", stops: [] };
}

// The plan that another one last replaced.
export const earlierPlan = () => readPlan(EARLIER_KEY);
export const keepAsEarlier = (plan) => plan.stops.length && storePlan(plan, EARLIER_KEY);

// One stop to a line.
export const planFile = ({ title, stops }) =>
  `{"version": ${VERSION}, "title": ${JSON.stringify(title)}, "stops": [\n${stops.map((stop) => `  ${JSON.stringify(stop)}`).join(",\n")}\n]}\n`;

// Returns the name of the message that says why it was not stored, if it was not.
export function storePlan(plan, key = PLAN_KEY) {
  const file = planFile(plan);
  if (isPlanNewer()) return "newer";
  if (plan.stops.length > MOST_STOPS || new Blob([file]).size > MOST_BYTES) return "full";
  if (!writeStored("localStorage", key, file)) return "unstored";
}

// Equal for stops that show the same lesson on the same inputs.
export const exampleOf = ({ lesson, inputs = {} }) => JSON.stringify([lesson, Object.entries(inputs).sort()]);

// A step joins the last stop if that has the same example. Returns a message's name and its value.
export function addToPlan(stop) {
  const plan = readPlan();
  const last = plan.stops.at(-1);
  const joins = stop.lesson && last?.steps && exampleOf(last) === exampleOf(stop);
  if (joins && last.steps.includes(stop.steps[0])) return ["added-before", plan.stops.length];
  if (joins) last.steps.push(...stop.steps);
  else plan.stops.push(stop);
  return [storePlan(plan) ?? "added", plan.stops.length];
}
