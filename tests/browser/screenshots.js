// Photographs every state into screenshots/. Run it through scripts/screenshots.

import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { DIST, startHost } from "./support/host.js";
import { Player } from "./support/player.js";
import { SCENES } from "./support/states.js";

const [size = "390x844", colorScheme = "light", locale = "fr", ...names] = process.argv.slice(2);
const [width, height] = size.split("x").map(Number);
const folder = resolve(import.meta.dirname, "screenshots", `${size}-${colorScheme}-${locale}`);

const host = await startHost(DIST);
const browser = await chromium.launch(launchOptions);
try {
  for (const name of names.length > 0 ? names : Object.keys(SCENES)) {
    const options = { viewport: { width, height }, colorScheme, locale, baseURL: host.url };
    const page = await browser.newPage({ ...options, serviceWorkers: "block" });
    await SCENES[name](new Player(page), (state) => {
      const path = `${folder}/${name}-${state}.png`;
      return page.screenshot({ path, fullPage: true, animations: "disabled" });
    });
    await page.close();
  }
  console.log(`Screenshots are in ${folder}`);
} finally {
  await browser.close();
  host.stop();
}
