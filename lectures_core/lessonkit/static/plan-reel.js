// A plan as one walkthrough. Python draws each stop, and here they are numbered and joined.

// `request(stop)` answers with the stop's title and frames. A stop that was drawn last time is not asked for again.
export function stopDrawer(request) {
  let known = new Map();
  const ask = (written) => request(written).then((drawn) => (drawn.error && known.delete(written), drawn));
  return (stops) => {
    const written = stops.map((stop) => JSON.stringify({ ...stop, notes: undefined, minutes: undefined, cover: undefined }));
    known = new Map([...new Set(written)].map((each) => [each, known.get(each) ?? ask(each)]));
    return Promise.all(written.map((each) => known.get(each)));
  };
}

// A stop on inputs that are only being tried. Steps may go without complaint, and a refused input leaves the picture as it `was`.
export function asTried(drawn, was) {
  const frames = drawn.is_refused && was ? was.frames.map((frame) => ({ ...frame, alert: drawn.frames[0].alert })) : drawn.frames;
  return { ...drawn, frames, mismatch: "", fault: "", isTried: true };
}

const minutesIn = (stops) => Math.round(10 * stops.reduce((sum, stop) => sum + (stop.minutes ?? 0), 0)) / 10;

export function joined(stops, drawn, say) {
  const frames = drawn.flatMap(({ title, frames, mismatch }, at) => {
    const { notes, cover, minutes } = stops[at];
    const due = minutes ? [minutesIn(stops.slice(0, at)), minutesIn(stops.slice(0, at + 1))] : undefined;
    const alertOf = ({ alert = "" }) => `${alert} ${mismatch}`.trim();
    return frames.map((frame) => ({ ...frame, alert: alertOf(frame), id: `${at + 1}.${frame.id}`, step: frame.id, stop: at, stage: `${at + 1}. ${title}`, notes, cover, due }));
  });
  frames.forEach((frame, at) => (frame.count = say("count", at + 1, frames.length)));
  // A link to a primer would lead the room out of the plan.
  const json = JSON.stringify({ frames, predictions: drawn.map(({ prediction }) => prediction) }).replaceAll(/<a class='term' href='[\w?=-]*'>/g, "<a>");
  return { frames, json, minutes: minutesIn(stops) };
}
