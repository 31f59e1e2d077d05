// What the benchmark's parts share: a new visitor, clocks, and the way figures are written.

/** @import { Browser, Page } from "@playwright/test" */
/** @typedef {string[][]} Table Its rows, heading first. */
/** @typedef {{ folder: string, url: string }} Site A release, and where it is served. */
/** @typedef {(browser: Browser, url: string) => Promise<Table>} Part Measures one site. */
/** @typedef {(browser: Browser, sites: Site[]) => Promise<Table[]>} Comparison A table per site. */

/** @param {string} name */
export const hook = (name) => `[data-testid="${name}"]`;

/**
 * A page with empty caches and storage. Closing it discards them.
 * @param {Browser} browser
 * @param {string} url
 * @param {number} slowdown How many times slower its processor is.
 */
export async function newVisitor(browser, url, slowdown = 1) {
  const page = await browser.newPage({ baseURL: url, locale: "fr-FR" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return { page, devTools };
}

/**
 * Times what `act` causes, by the page's own clock: from its first event to the end of the first
 * frame in which `selector` matches.
 * @param {Page} page
 * @param {string} selector
 * @param {() => Promise<unknown>} act
 * @returns {Promise<{ ms: number, frames: number }>}
 */
export async function timeUntil(page, selector, act) {
  const stopwatch = await page.evaluateHandle((selector) => {
    if (document.querySelector(selector)) throw new Error(`${selector} is already there`);
    const armed = new AbortController();
    const result = new Promise((resolve) => {
      /** @param {Event} event */
      async function start(event) {
        armed.abort();
        let frames = 0;
        do {
          await new Promise(requestAnimationFrame);
          frames += 1;
        } while (!document.querySelector(selector) && performance.now() - event.timeStamp < 60_000);
        // A timer set during a frame fires once that frame is laid out and painted.
        setTimeout(() => resolve({ ms: performance.now() - event.timeStamp, frames }));
      }
      for (const type of ["keydown", "click", "change", "hashchange"]) {
        addEventListener(type, start, { capture: true, signal: armed.signal });
      }
    });
    return { result };
  }, selector);
  await act();
  const time = await stopwatch.evaluate(({ result }) => result);
  if (time.ms >= 60_000) throw new Error(`${selector} never came`);
  return time;
}

/**
 * The longest task on the page's thread while `act` runs, in milliseconds. It comes from a trace,
 * since the page's own observer sees nothing under 50 ms.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
export async function longestTask(page, act) {
  const browser = /** @type {Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  /** @type {{ name: string, pid: number, tid: number, dur?: number, args: { name?: string } }[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threads = events.filter((event) => event.args?.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name === "RunTask" && threads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  if (tasks.length === 0) throw new Error("The trace holds no task.");
  return tasks.reduce((longest, task) => Math.max(longest, task.dur ?? 0), 0) / 1000;
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/**
 * Times as "median (worst)".
 * @param {number[]} times
 */
export function milliseconds(times) {
  return `${median(times).toFixed(0)} ms (${Math.max(...times).toFixed(0)})`;
}
