// The service worker: play with no network, and updates that arrive whole or not at all.

import { copyFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import express from "express";
import {
  appFile,
  expectKeptForOffline,
  expectRelease,
  expectUpdate,
  hostChecked,
  isTaken,
  test,
  workerCount,
} from "./support/deployment.js";
import { DIST, FOLDER } from "./support/host.js";
import { Player } from "./support/player.js";
import { visit } from "./support/tour.js";

test.beforeEach(async ({ page }) => {
  await page.goto("#/phone");
  await expectKeptForOffline(page);
  // So that no question to the host is still under way when a test changes it.
  await hostChecked(page);
});

test("index.html and a link with a messenger's query open offline", async ({ page, site }) => {
  site.disconnect();
  for (const address of ["index.html#/phone", "?fbclid=abc#/phone"]) {
    await visit(page, address);
    await expectRelease(page, "first");
  }
});

test("a host that never answers does not keep the game from opening", async ({ page, site }) => {
  site.intercept = () => {};
  await visit(page, "#/phone");
  await expectRelease(page, "first");
});

test("a new release is offered, and the game goes on in it", async ({ page, site }) => {
  const player = new Player(page);
  const offer = page.locator("#update");
  await expect(offer).toBeHidden();
  await player.guess("01234567");
  const clue = await page.getByTestId("row").getAttribute("data-clue");

  site.deploy("second");
  await visit(page, "#/phone");
  await expect(offer).toContainText("Une nouvelle version", { useInnerText: true });
  await expectRelease(page, "first");
  await offer.getByRole("button", { name: "Plus tard" }).click();
  await expect(offer).toBeHidden();

  await hostChecked(page);
  const reloaded = page.waitForEvent("load");
  await offer.getByRole("button", { name: "Recharger" }).click();
  await reloaded;
  await expectRelease(page, "second");
  await player.guess("01234567");
  expect(await player.all("row", "clue")).toEqual([clue, clue]);
});

test("a page left open for hours is offered a new release when looked at again", async ({
  page,
  site,
}) => {
  site.deploy("second");
  await page.clock.setFixedTime(Date.now() + 2 * 3_600_000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("#update")).toBeVisible();
});

for (const [way, follow] of [
  ["in a new tab", visit],
  ["in an open tab", (page, link) => page.goto(link)],
]) {
  test(`a link that needs a new release waits for it, ${way}`, async ({ page, site }) => {
    site.deploy("second");
    await follow(page, "#/a-later-game");
    await expect(page.locator('meta[name="label"]')).toHaveAttribute("content", "second");
    await expect(page).toHaveURL(/#\/a-later-game$/);

    // Still unknown, it must not reload for ever: that would end this wait with an error.
    await expect(page.locator("[data-needs-update]")).toBeAttached();
    await hostChecked(page);
    await hostChecked(page);
  });
}

const wasmOf = (site) => join(site.root, appFile(site.root, ".wasm"));
const ACCIDENTS = {
  "its wasm is missing": (site) => rmSync(wasmOf(site)),
  "its wasm is cut short": (site) => truncateSync(wasmOf(site), 1000),
  "its second part is missing": (site) =>
    rmSync(join(site.root, appFile(site.root, ".wasm", "second-part"))),
  "its page is another release's": (site) =>
    copyFileSync(join(DIST, "index.html"), join(site.root, "index.html")),
  "its list of files is missing": (site) => rmSync(join(site.root, "release.json")),
  "its folder is empty": (site) => site.empty(),
  "its page is cut short": (site) => truncateSync(join(site.root, "index.html"), 5000),
  "its page is empty": (site) => truncateSync(join(site.root, "index.html"), 0),
  "the host answers with an error page": (site) => {
    site.intercept = (_request, response) => response.status(503).send("<title>Back soon</title>");
  },
};

test("a release that is not whole is not taken, and removes nothing", async ({ page, site }) => {
  const { intercept } = site;
  for (const [index, [accident, cause]] of Object.entries(ACCIDENTS).entries()) {
    await test.step(accident, async () => {
      // A release of its own, or the browser's cache would have the file that is missing.
      site.deploy(`broken-${index}`);
      cause(site);
      await hostChecked(page);
      await expect(page.locator("#update")).toBeHidden();
    });
  }
  await visit(page, "#/phone");
  await expectRelease(page, "first");
  await hostChecked(page);

  site.intercept = intercept;
  site.deploy("second");
  await expectUpdate(page, "second");
});

test("a slow update leaves the old release to play, and is there next time", async ({
  page,
  site,
}) => {
  let resume;
  const resumed = new Promise((resolve) => {
    resume = resolve;
  });
  site.intercept = (request, _response, next) =>
    request.path.endsWith(".wasm") ? resumed.then(() => next()) : next();
  site.deploy("second");
  await visit(page, "#/phone");
  await expectRelease(page, "first");

  resume();
  await expect(page.locator("#update")).toBeVisible();
  site.disconnect();
  await visit(page, "#/phone");
  await expectRelease(page, "second");
});

test("only the last two releases take up room", async ({ page, site }) => {
  const storedAfterACheck = async () => {
    await hostChecked(page);
    return page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      const names = requests.map((request) => request.url.split("/").pop());
      return names.filter((name) => /^(app|second-part)-.*wasm$/.test(name)).sort();
    });
  };
  for (const kept of [
    ["first", "second"],
    ["second", "third"],
  ]) {
    site.deploy(kept[1]);
    // A check that began before the deployment does not see it.
    const parts = kept.flatMap((label) => [`app-${label}.wasm`, `second-part-${label}.wasm`]);
    await expect.poll(storedAfterACheck).toEqual(parts.sort());
  }
});

test("another app's cache is neither read nor changed by an update", async ({ page, site }) => {
  await page.evaluate(async () => {
    const cache = await caches.open("another app");
    for (const name of ["index.html", "notes.txt"]) await cache.put(name, new Response("theirs"));
  });
  site.deploy("second");
  await expectUpdate(page, "second");

  const theirs = await page.evaluate(async () => {
    const responses = await (await caches.open("another app")).matchAll();
    return Promise.all(responses.map((response) => response.text()));
  });
  expect(theirs).toEqual(["theirs", "theirs"]);
  expect(await page.evaluate(async () => (await fetch("notes.txt")).status)).toBe(404);
});

test("the site is stored again after another app clears every cache", async ({ page, site }) => {
  await page.evaluate(async () => Promise.all((await caches.keys()).map((n) => caches.delete(n))));
  await visit(page, "#/phone");
  const isStored = () => page.evaluate(async () => Boolean(await caches.match("release.json")));
  await expect.poll(isStored).toBe(true);

  site.disconnect();
  await visit(page, "#/phone");
  await expectRelease(page, "first");
});

test("two copies on one origin each keep their own release", async ({ page, site }) => {
  site.intercept = express.Router().use("/copy/", express.static(site.root));
  site.deploy("second");
  await visit(page, "/copy/#/phone");
  await expectKeptForOffline(page);

  site.disconnect();
  await visit(page, "/copy/#/phone");
  await expectRelease(page, "second");
  await visit(page, "#/phone");
  await expectRelease(page, "first");
});

const OTHER_SITE = "<title>Another site</title>";
const MISSING_FILES = {
  404: (response) => response.sendStatus(404),
  403: (response) => response.sendStatus(403),
  "its home page": (response) => response.send(OTHER_SITE),
  "a redirect": (response) => response.redirect(FOLDER),
};

async function expectToGiveWay(page) {
  await visit(page, "");
  await expect.poll(() => isTaken(page)).toBe(true);
  await visit(page, "");
  await expect(page).toHaveTitle("Another site");
}

test("a login page or a filter leaves the stored site whole", async ({ page, site }) => {
  const { intercept } = site;
  site.intercept = (_request, response) => response.send(OTHER_SITE);
  await expectToGiveWay(page);

  for (const noAnswer of [
    (request) => request.socket.destroy(),
    (_request, response) => response.sendStatus(403),
    () => {},
  ]) {
    site.intercept = noAnswer;
    await visit(page, "#/phone");
    await expectRelease(page, "first");
  }

  site.intercept = intercept;
  await visit(page, "#/phone");
  await expect.poll(() => isTaken(page)).toBe(false);
});

test("the worker leaves once another site has had the address for a week", async ({
  page,
  site,
}) => {
  site.intercept = (_request, response) => response.send(OTHER_SITE);
  await expectToGiveWay(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put("taken-since", new Response(String(Date.now() - 8 * 24 * 3_600_000)));
  });
  await visit(page, "");
  await expect.poll(() => workerCount(page)).toBe(0);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

for (const [answer, send] of Object.entries(MISSING_FILES)) {
  test(`the worker gives way to a site that answers missing files with ${answer}`, async ({
    page,
    site,
  }) => {
    site.intercept = (request, response) =>
      request.path === FOLDER ? response.send(OTHER_SITE) : send(response);
    await expectToGiveWay(page);
  });
}

test("the worker gives way to a page written over the release's", async ({ page, site }) => {
  writeFileSync(join(site.root, "index.html"), OTHER_SITE);
  await expectToGiveWay(page);
});

test("the worker gives way to a redirect of the whole folder", async ({ page, site }) => {
  site.intercept = (request, response) =>
    request.path === "/moved" ? response.send(OTHER_SITE) : response.redirect("/moved");
  await expectToGiveWay(page);
});

test("Chromium finds the manifest valid, and its icons are the size that it says", async ({
  page,
  context,
  site,
}) => {
  const devTools = await context.newCDPSession(page);
  const { errors, manifest } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Devinettes", startUrl: site.url, scope: site.url });
  expect(manifest.icons.map((icon) => icon.sizes)).toEqual(
    expect.arrayContaining(["192x192", "512x512"]),
  );

  site.disconnect();
  for (const icon of manifest.icons) {
    const size = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, icon.url);
    expect(size).toBe(icon.sizes);
  }
});
