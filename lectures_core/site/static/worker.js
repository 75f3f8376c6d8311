// Runs the lessons' Python in Pyodide. The first message says where its files are, and each later one is a request.
// Starting takes about as long again as a quick connection takes to load it.
const LOADING_SHARE = 0.7;
const plainFetch = fetch;
const supplied = new Map();
let downloads, top, started, python, host, rehearsal;

class NotLoaded extends Error {}

const addressOf = (download, file = "") => new URL(downloads[download].folder + file, top).href;

// A `fetch` that reports how much of these downloads has come. It also names the type, which a host may not know.
function counting(what, names, part = 1) {
  const bytes = names.reduce((sum, name) => sum + downloads[name].bytes, 0);
  let arrived = 0;
  const report = (share) => postMessage({ progress: { what, bytes, share } });
  async function get(address) {
    try {
      const response = await plainFetch(address);
      if (!response.ok) throw new Error(response.status);
      const [reader, chunks] = [response.body.getReader(), []];
      for (let read; !(read = await reader.read()).done; ) {
        chunks.push(read.value);
        report(part * Math.min(1, (arrived += read.value.length) / bytes));
      }
      return new Response(new Blob(chunks, { type: String(address).endsWith(".wasm") ? "application/wasm" : "" }));
    } catch (cause) {
      throw new NotLoaded(address, { cause });
    }
  }
  report(0);
  return { get, report };
}

const script = (address) => import(address).catch((cause) => Promise.reject(new NotLoaded(address, { cause })));

async function start() {
  const { get, report } = counting("python", ["pyodide", "bundle"], LOADING_SHARE);
  // Pyodide fetches its own files, and would wait for ever on one that fails.
  const failure = new Promise((_, reject) => (self.fetch = (address) => get(address).catch((error) => (reject(error), new Promise(() => {})))));
  const bundle = fetch(addressOf("bundle", "python.zip")).then((response) => response.arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map((file) => script(addressOf("pyodide", file))));
  const [loaded, archive] = await Promise.race([failure, Promise.all([loadPyodide({ indexURL: addressOf("pyodide"), createPyodideModule }), bundle])]);
  python = loaded;
  report(0.8);
  python.unpackArchive(archive, "zip");
  python.pyimport("numpy");
  report(0.9);
  python.pyimport("lectures_core.lessons");
  host = python.pyimport("lectures_core.site.browser.host");
  python.FS.mkdir("/models");
  postMessage({ isReady: true, progress: null });
}

async function supply(name) {
  const { get } = counting(name === "jieba" ? name : "model", [name]);
  try {
    if (name !== "jieba") return python.FS.writeFile(`/models/${name}`, new Uint8Array(await (await get(addressOf(name, name))).arrayBuffer()));
    const segmenter = await script(addressOf(name, "jieba_rs_wasm.js"));
    await segmenter.default({ module_or_path: await get(addressOf(name, "jieba_rs_wasm_bg.wasm")) });
    python.registerJsModule("jieba_wasm", { cut: segmenter.cut });
  } catch (error) {
    supplied.delete(name);
    throw error;
  } finally {
    postMessage({ progress: null });
  }
}

async function answerTo({ page, request }) {
  for (;;) {
    const answer = host.answer(page, request);
    if (!answer.startsWith('{"needs"')) return answer;
    const { needs } = JSON.parse(answer);
    if (!supplied.has(needs)) supplied.set(needs, supply(needs));
    await supplied.get(needs);
  }
}

self.onmessage = async ({ data }) => {
  try {
    if (data.downloads) {
      ({ downloads, top } = data);
      return await (started = start());
    }
    // Of the requests that nobody waits for, only the latest is worth the time, and only if no other has come.
    rehearsal = data;
    await started;
    if (data.id || data === rehearsal) postMessage({ id: data.id, answer: await answerTo(data) });
  } catch (error) {
    const isMissing = error instanceof NotLoaded;
    if (!isMissing) console.error(error);
    // Without one model, Python still answers whatever needs none.
    if (isMissing && host) postMessage({ id: data.id ?? -1, fault: "not-loaded" });
    else postMessage({ fault: isMissing ? "not-loaded" : "not-running" });
  }
};
