// Retakes the pictures of the README and of docs/teachers.md. Run it through scripts/screenshots manual.

import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { chatOfClass } from "./support/class.js";
import { DIST, REPOSITORY, startHost } from "./support/host.js";
import { Player } from "./support/player.js";
import { SCENES } from "./support/states.js";

const ADDRESS = "https://school.example/games/";
const picture = (name) => ({ path: resolve(REPOSITORY, `docs/pictures/challenge-${name}.png`) });

const host = await startHost(DIST);
const browser = await chromium.launch(launchOptions);

/** The site, under an address that reads like a school's. */
async function visit(width, height) {
  const options = { viewport: { width, height }, locale: "en", reducedMotion: "reduce" };
  const page = await browser.newPage({ ...options, baseURL: ADDRESS, serviceWorkers: "block" });
  await page.route("**", async (route) => {
    const url = route.request().url().replace(ADDRESS, host.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  return new Player(page);
}

/** One state of a scene on a phone, as the markup of a picture. */
async function photograph(scene, wanted, colorScheme) {
  const player = await visit(390, 720);
  await player.page.emulateMedia({ colorScheme });
  let png;
  await SCENES[scene](player, async (state) => {
    if (state === wanted) png = await player.page.screenshot({ animations: "disabled" });
  });
  return `<img src="data:image/png;base64,${png.toString("base64")}">`;
}

try {
  const pictures = [
    await photograph("phone", "fact", "light"),
    await photograph("puzzles", "hint", "light"),
    await photograph("campaign", "shop", "dark"),
  ];
  const sheet = await browser.newPage();
  await sheet.setContent(
    `<p style="display: flex; gap: 16px; width: fit-content">${pictures.join("")}`,
  );
  const path = resolve(REPOSITORY, "docs/screenshot.png");
  await sheet.locator("p").screenshot({ path, omitBackground: true });

  const teacher = await visit(1024, 660);
  const code = await teacher.setChallenge("phone", 3, "Year 9, Monday");
  await teacher.page.locator(".blackboard").screenshot(picture("board"));

  const pupils = Array.from({ length: 8 }, (_, place) => `Pupil ${place + 1}`);
  await teacher.page.getByText("Class list").click();
  await teacher.hook("roster").fill(pupils.join("\n"));
  await teacher.press("roster-apply");
  await teacher.collect(chatOfClass(code, pupils.slice(0, 6)));
  await teacher.button("Close").click();
  await teacher.page.locator(".results").screenshot(picture("table"));
} finally {
  await browser.close();
  host.stop();
}
