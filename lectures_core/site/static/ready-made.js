// What the build has worked out ahead. Whatever is not here, or does not arrive, is null.
import { language, spoken } from "./spoken.js";

async function fetched(path, read) {
  try {
    const response = await fetch(new URL(path, import.meta.url));
    return response.ok ? await read(response) : null;
  } catch {
    return null;
  }
}

const unpacked = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("deflate"))).json();

export const stillPage = (route) => fetched(`pages/${language}/${route}.txt`, (response) => response.text());

export async function readyMade({ route, part, parameters }) {
  const { matters = [], answers = {} } = spoken.readyMade[`${route} ${part}`] ?? {};
  const query = new URLSearchParams(Object.entries(parameters).filter(([name]) => matters.includes(name.split(".")[0])));
  // A primer looks the same wherever in a lesson it leads back to.
  const back = query.get("back");
  if (back) query.set("back", back.split("?")[0]);
  query.sort();
  const answer = Object.hasOwn(answers, query) ? await fetched(new URL(spoken.answers + answers[query], document.baseURI), unpacked) : null;
  if (!answer?.steps) return answer;
  const { step: wanted = answer.step } = parameters;
  const step = wanted === "last" ? answer.steps.at(-1) : wanted;
  return answer.steps.includes(step) ? { ...answer, step, address: { ...answer.address, ...(back && { back }) } } : null;
}
