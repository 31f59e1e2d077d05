// Prints the page's figures as Markdown tables. Run by scripts/bench-page, which gives its usage.

import { existsSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../../tests/browser/support/chromium.js";
import { DIST, startHost } from "../../tests/browser/support/host.js";
import { classPage } from "./class.js";
import { load } from "./load.js";
import { pages } from "./pages.js";
import { play } from "./play.js";
import { python } from "./python.js";
import { scale } from "./scale.js";

/** @import { Comparison, Part, Table } from "./measure.js" */

/**
 * Runs a part on one site after the other.
 * @param {Part} part
 * @returns {Comparison}
 */
function onEachSite(part) {
  return async (browser, sites) => {
    const tables = [];
    for (const site of sites) tables.push(await part(browser, site.url));
    return tables;
  };
}

/**
 * Runs a part on this release alone, since an older one may lack the pages that it measures.
 * @param {Part} part
 * @returns {Comparison}
 */
function onThisSite(part) {
  return async (browser, [site]) => [await part(browser, site.url)];
}

/** @type {Record<string, Comparison>} */
const PARTS = {
  load,
  play: onEachSite(play),
  scale: onEachSite(scale),
  class: onEachSite(classPage),
  pages: onThisSite(pages),
  python: onThisSite(python),
};

/**
 * Prints this release's table, with the other release's columns to its right.
 * @param {Table[]} tables
 */
function print([table, other]) {
  for (const [index, row] of table.entries()) {
    const otherCells = other?.[index].slice(1) ?? [];
    const cells = [...row, ...otherCells.map((cell) => (index ? cell : `${cell}, other release`))];
    console.log(`| ${cells.join(" | ")} |`);
    if (index === 0) console.log(`|${" --- |".repeat(cells.length)}`);
  }
}

/** @param {string} message */
function refuse(message) {
  console.error(message);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  options: { beside: { type: "string" } },
  allowPositionals: true,
});
const chosen = positionals.length > 0 ? positionals : Object.keys(PARTS);
const unknown = chosen.find((name) => !(name in PARTS));
if (unknown) refuse(`No such part: ${unknown}. Choose among ${Object.keys(PARTS).join(", ")}.`);

const folders = values.beside === undefined ? [DIST] : [DIST, values.beside];
const empty = folders.find((folder) => !existsSync(join(folder, "release.json")));
if (empty !== undefined) refuse(`${empty} holds no release.`);

const sites = await Promise.all(
  folders.map(async (folder) => ({ folder, ...(await startHost(folder, { gzip: true })) })),
);
const browser = await launchChromium();
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}.`);
  for (const name of chosen) {
    console.log(`\n## ${name} (load average before: ${loadavg()[0].toFixed(1)})\n`);
    print(await PARTS[name](browser, sites));
  }
} finally {
  await browser.close();
  for (const site of sites) site.stop();
}
