// Export files such as a class would fill: the three games in equal parts, under thirty names.

import { createHash } from "node:crypto";

const FIRST_GAME = Date.UTC(2026, 0, 1);
const MS_BETWEEN_GAMES = 30 * 60_000;
const LEVELS = Object.entries({ easy: 8, medium: 6, hard: 4 });

/**
 * A number below `bound` that depends only on `seed`, so that every run imports the same file.
 * @param {string} seed
 * @param {number} bound
 */
export function draw(seed, bound) {
  return createHash("sha256").update(seed).digest().readUIntBE(0, 6) % bound;
}

/** @param {string} seed */
export function phoneNumber(seed) {
  return String(draw(seed, 1e8)).padStart(8, "0");
}

/**
 * The guesses that find `secret` from 1 to 100 by halving.
 * @param {number} secret
 */
function halving(secret) {
  const guesses = [];
  for (let lowest = 1, highest = 100; lowest <= highest; ) {
    const middle = Math.floor((lowest + highest) / 2);
    guesses.push(middle);
    if (middle <= secret) lowest = middle + 1;
    if (middle >= secret) highest = middle - 1;
  }
  return guesses;
}

/** @param {string} id */
function phone(id) {
  const guesses = [1, 2, 3, 4, 5, 6].map((row) => phoneNumber(`${id} ${row}`));
  const secret = draw(id, 2) ? guesses[5] : phoneNumber(id);
  return { game: "phone", rule: "bac", tries: 6, secret, moves: guesses.join(" ") };
}

/** @param {string} id */
function mystery(id) {
  const secret = 1 + draw(id, 100);
  return {
    game: "mystery",
    min: 1,
    max: 100,
    secret: `${secret}`,
    moves: halving(secret).join(" "),
  };
}

/** @param {string} id */
function campaign(id) {
  const [level, tries] = LEVELS[draw(id, LEVELS.length)];
  const moves = [1, 2, 3, 4].flatMap((round) => {
    const secret = 1 + draw(`${id} ${round}`, 100);
    return [`secret:${secret}`, ...halving(secret).slice(0, tries)];
  });
  const opening = { opening_score: 0, opening_n_max: 100, opening_lives: "" };
  return {
    game: "campaign",
    id: `${id}-1`,
    run: id,
    match: 1,
    level,
    ...opening,
    moves: moves.join(" "),
  };
}

/**
 * @param {number} count Records in all.
 * @param {number} files How many files share them.
 */
export function exportFiles(count, files) {
  const records = Array.from({ length: count }, (_, index) => {
    const ended = FIRST_GAME + index * MS_BETWEEN_GAMES;
    const id =
      ended.toString(16) +
      draw(`${index}`, 2 ** 32)
        .toString(16)
        .padStart(8, "0");
    const player = `Élève ${1 + draw(`player ${index}`, 30)}`;
    return { id, player, ended, ...[phone, mystery, campaign][index % 3](id) };
  });
  return Array.from({ length: files }, (_, file) => {
    const part = records.filter((_, index) => index % files === file);
    return Buffer.from(JSON.stringify({ format: "devinettes", version: 1, records: part }));
  });
}
