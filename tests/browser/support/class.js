// A class: its secrets, and the hand-ins of many pupils at once.

/** @import { Page } from "@playwright/test" */

const LETTERS = "bcdfghjkmnpqrstv";
const PER_PUPIL = 3;

/**
 * The secrets of the class page that `page` shows, if they are the same for all.
 * @param {Page} page
 */
export async function revealSecrets(page) {
  const toggle = page.getByLabel(/Montrer les nombres|Show the numbers/);
  await toggle.check();
  await page.locator(".secrets").waitFor();
  const written = await page.locator(".secrets li").allTextContents();
  await toggle.uncheck();
  return written.map((secret) => secret.replace(/\s/g, ""));
}

/** @param {bigint} seed */
function splitMix64(seed) {
  let state = seed;
  return () => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let mixed = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return mixed ^ (mixed >> 31n);
  };
}

/** @param {string} code */
const valuesOf = (code) => [...code.slice(0, -6)].map((letter) => LETTERS.indexOf(letter));

/**
 * The secrets of the player `id` in a standard phone challenge, as docs/challenges.md derives them.
 * @param {string} code
 * @param {number} id
 */
function secretsOf(code, id) {
  const [version, , rounds, ...rest] = valuesOf(code);
  const seed = rest.slice(0, 6).reduce((seed, value) => seed * 16 + value);
  const own = version === PER_PUPIL ? splitMix64(BigInt(id))() : 0n;
  return Array.from({ length: rounds }, (_, round) => {
    const next = splitMix64(BigInt(seed * 256 + round) + own);
    return Array.from({ length: 8 }, () => next() % 10n).join("");
  });
}

/**
 * @param {number | string} number
 * @param {number} width
 */
const bits = (number, width) => Number(number).toString(2).padStart(width, "0");

/**
 * @param {number} number
 * @returns {string}
 */
const count = (number) =>
  number < 8 ? bits(number, 4) : bits(8 + (number % 8), 4) + count(number >> 3);

/**
 * @param {number[]} items
 * @param {number} width
 */
const list = (items, width) =>
  count(items.length) + items.map((item) => bits(item, width)).join("");

/** @param {string} text */
const symbols = (text) =>
  (text.match(/.{1,5}/g) ?? []).map((five) => parseInt(five.padEnd(5, "0"), 2));

/** @param {number[]} values */
function crc24(values) {
  let crc = 0xb704ce;
  for (const value of values) {
    crc ^= value << 16;
    for (let bit = 0; bit < 8; bit++) crc = crc & 0x800000 ? (crc << 1) ^ 0x1864cfb : crc << 1;
  }
  return crc;
}

/**
 * The hand-ins of a class in a standard phone challenge, in version 1 of docs/challenges.md.
 * Each round takes two to six guesses, and some are lost.
 * @param {string} code
 * @param {number | string[]} pupils how many they are, or their names
 */
export function chatOfClass(code, pupils) {
  const names = Array.isArray(pupils)
    ? pupils
    : Array.from({ length: pupils }, (_, pupil) => `Élève ${((pupil * 37) % pupils) + 1}`);
  const links = names.map((signed, pupil) => {
    const games = secretsOf(code, pupil + 1).map((secret, round) => {
      const misses = [4, 3, 5, 4, 2, 6, 3, 4, 5, 1, 4][(pupil * 7 + round * 3) % 11];
      const wrong = (/** @type {number} */ miss) =>
        (Number(secret) + 13_579_247 * (miss + 1)) % 1e8;
      const guesses = [...Array.from({ length: misses }, (_, miss) => wrong(miss)), secret];
      return `${guesses
        .slice(0, 6)
        .map((guess) => `001${bits(guess, 27)}`)
        .join("")}000`;
    });
    const name = [...Buffer.from(signed)];
    const seconds = Date.UTC(2026, 11, 14, 9, 30) / 1000 + 20 * pupil;
    const head =
      list(valuesOf(code), 4) + count(0) + bits(pupil + 1, 64) + list(name, 8) + bits(seconds, 32);
    const contents = symbols(head + count(games.length) + games.join(""));
    const sealed = [1, ...symbols(bits(contents.length + 10, 20)), ...contents];
    const whole = [...sealed, ...symbols(bits(crc24(sealed), 25))];
    return `https://school.example/#/r/${whole.map((symbol) => symbol.toString(32)).join("")}`;
  });
  return links.join("\n");
}
