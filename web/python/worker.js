// The worker in which a pupil's program runs. Every message, either way, is a text of JSON.
//
// The worker speaks first: "absent", or {"offer": …} with what there is to download. The page then
// sends {"numpy": true or false} to start Python, and is told {"progress": 0 to 100}, then "ready".
// Each later message is a request for python/page/answers.py. src/games/exercises/messages.rs
// describes them all.
// At any point, "offline" or "crashed" says that this worker is of no further use.

import { confine } from "./confine.js";
import { bytesToDownload, DownloadError, fetchText, listFiles, startPython } from "./runtime.js";

/** What the site's own Python is made of. It is kept apart from the folder of the pupil's files. */
const MODULES = ["checker.py", "answers.py", "console_run.py", "repeatable.py"];
const MODULE_FOLDER = "/site";

/** Held here, since `confine` removes the global. */
const post = postMessage.bind(self);
/** @param {unknown} message */
const send = (message) => post(JSON.stringify(message));

/** @type {((request: string) => void) | undefined} Set once Python has started. */
let answer;

async function offer() {
  const files = await listFiles();
  // Every browser that can run Pyodide has WebAssembly's exceptions.
  if (files.length === 0 || !("Tag" in WebAssembly)) {
    send("absent");
    return;
  }
  const python = await bytesToDownload(files, "pyodide");
  const numpy = await bytesToDownload(files, "numpy");
  send({ offer: [python, numpy] });
}

/** @param {{ numpy: boolean }} options */
async function start({ numpy }) {
  const files = (await listFiles()).filter((file) => numpy || file.part !== "numpy");
  if (files.length === 0) {
    send("absent");
    return;
  }
  const sources = await Promise.all(MODULES.map(fetchText));
  let lastPercent = -1;
  const pyodide = await startPython(files, (percent) => {
    if (percent !== lastPercent) send({ progress: percent });
    lastPercent = percent;
  });

  pyodide.FS.mkdir(MODULE_FOLDER);
  for (const [index, name] of MODULES.entries()) {
    pyodide.FS.writeFile(`${MODULE_FOLDER}/${name}`, sources[index]);
  }
  confine();
  const answerInPython = pyodide.runPython(
    `import sys; sys.path.append("${MODULE_FOLDER}"); import answers; answers.start(${numpy ? "True" : "False"})`,
  );
  answer = (request) => answerInPython(request, (/** @type {string} */ event) => post(event));
  send("ready");
}

/** @param {unknown} error */
function reportFailure(error) {
  console.warn(error);
  const isTooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  if (error instanceof DownloadError) send("offline");
  else send(isTooOld && !answer ? "absent" : "crashed");
}

addEventListener("message", async (event) => {
  const { data } = /** @type {MessageEvent<string>} */ (event);
  try {
    if (answer) answer(data);
    else await start(JSON.parse(data));
  } catch (error) {
    reportFailure(error);
  }
});

offer().catch(reportFailure);
