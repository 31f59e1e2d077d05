// How the page answers during standard phone games, at full speed and on a slow processor.

import { hook, longestTask, milliseconds, newVisitor, timeUntil } from "./measure.js";
import { phoneNumber } from "./records.js";

/** @import { Browser, Page } from "@playwright/test" */

const GAMES = 4;

/** Runs in the page, so that every run meets the same secrets. */
function seedChance() {
  let state = 1;
  crypto.getRandomValues = (array) => {
    const bytes = /** @type {Uint8Array} */ (/** @type {unknown} */ (array));
    for (const index of bytes.keys()) {
      state = (state * 48271) % 2147483647;
      bytes[index] = state >> 8;
    }
    return array;
  };
}

/** @param {Page} page */
async function isPlaying(page) {
  return (await page.getAttribute(hook("game"), "data-state")) === "playing";
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function valueOfHook(page, name) {
  return (await page.getAttribute(hook(name), "data-value")) ?? "";
}

/**
 * Times each digit of `guess`, until its tile shows it.
 * @param {Page} page
 * @param {string} guess
 */
async function typeGuess(page, guess) {
  const keys = [];
  for (const [place, digit] of [...guess].entries()) {
    const tile = `${hook("tile")}:nth-child(${place + 1} of button):not([data-digit=""])`;
    keys.push(await timeUntil(page, tile, () => page.keyboard.press(digit)));
  }
  return keys;
}

/**
 * Asks for both hints before every guess. Every other game ignores them, as a beginner would.
 * @param {Page} page
 */
async function playWithHints(page) {
  const [keys, hints, guesses, reviews] = /** @type {number[][]} */ ([[], [], [], []]);
  let lateKeys = 0;
  await page.goto("#/phone");
  // Playwright sets itself up in the page at its first click, which must not be in a trace.
  await page.click(hook("entry"));
  await page.waitForSelector(hook("entry"));
  for (let game = 0; game < GAMES; game++) {
    for (let row = 0, isOver = false; !isOver; row++) {
      const hint = await longestTask(page, async () => {
        await page.click(hook("hint"));
        await page.click(hook("hint"));
        await page.waitForSelector(hook("suggestion"));
      });
      hints.push(hint);

      const guess =
        game % 2 ? phoneNumber(`${game} ${row}`) : await valueOfHook(page, "suggestion");
      for (const { ms, frames } of await typeGuess(page, guess)) {
        keys.push(ms);
        if (frames > 1) lateKeys += 1;
      }

      const task = await longestTask(page, async () => {
        await page.keyboard.press("Enter");
        await page.locator(hook("row")).nth(row).waitFor();
        isOver = !(await isPlaying(page));
        if (isOver) await page.waitForSelector(".lesson", { state: "attached" });
      });
      (isOver ? reviews : guesses).push(task);
    }
    await page.click(hook("new-game"));
  }
  return {
    "Key press to its frame": milliseconds(keys),
    "Keys in the very next frame": `${keys.length - lateKeys} of ${keys.length}`,
    "Longest task of a guess": milliseconds(guesses),
    "Longest task of the two hints": milliseconds(hints),
    "Longest task of the last guess and the review": milliseconds(reviews),
  };
}

/**
 * The marks that the default rule gives.
 * @param {string} secret
 * @param {string} guess
 */
function marks(secret, guess) {
  const mark = (/** @type {string} */ digit, /** @type {number} */ place) =>
    digit === secret[place] ? 1 : secret.includes(digit) ? 2 : 0;
  return [...guess].map(mark).join("");
}

/** @param {Page} page */
async function answerComputer(page) {
  const moves = [];
  await page.goto("#/phone/computer");
  for (let game = 0; game < GAMES; game++) {
    await page.click(hook("start"));
    for (let row = 0; await isPlaying(page); row++) {
      const proposal = await valueOfHook(page, "proposal");
      await page.fill(hook("entry"), marks(phoneNumber(`secret ${game}`), proposal));
      const task = await longestTask(page, async () => {
        await page.keyboard.press("Enter");
        await page.locator(hook("row")).nth(row).waitFor();
        // The solver works in slices, after the row is drawn.
        if (await isPlaying(page)) await page.waitForSelector(`${hook("proposal")}[data-value]`);
      });
      moves.push(task);
    }
    await page.click(hook("new-game"));
  }
  return { "Longest task of the computer's move": milliseconds(moves) };
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {number} slowdown
 */
async function playAt(browser, url, slowdown) {
  const { page } = await newVisitor(browser, url, slowdown);
  await page.addInitScript(seedChance);
  const figures = { ...(await playWithHints(page)), ...(await answerComputer(page)) };
  await page.close();
  return figures;
}

/** @type {import("./measure.js").Part} */
export async function play(browser, url) {
  const fast = Object.entries(await playAt(browser, url, 1));
  const slow = Object.values(await playAt(browser, url, 4));
  return [["", "Full speed", "Slowed 4 times"], ...fast.map((row, index) => [...row, slow[index]])];
}
