// Prints the page's figures as Markdown tables. Run by scripts/bench-page.

import { cpus, loadavg } from "node:os";
import { launchChromium } from "../../tests/browser/support/chromium.js";
import { DIST, startHost } from "../../tests/browser/support/host.js";
import { classPage } from "./class.js";
import { load } from "./load.js";
import { play } from "./play.js";
import { scale } from "./scale.js";

/** @type {Record<string, typeof load>} */
const PARTS = { load, play, scale, class: classPage };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`No such part: ${unknown}. Choose among ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const host = await startHost(DIST, { gzip: true });
const browser = await launchChromium();
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}.`);
  for (const name of chosen) {
    console.log(`\n## ${name} (load average before: ${loadavg()[0].toFixed(1)})\n`);
    const [heading, ...rows] = await PARTS[name](browser, host.url);
    for (const row of [heading, heading.map(() => "---"), ...rows]) {
      console.log(`| ${row.join(" | ")} |`);
    }
  }
} finally {
  await browser.close();
  host.stop();
}
