// The service worker: play with no network, and updates that arrive whole or not at all.

import { copyFileSync, mkdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import express from "express";
import {
  appFile,
  expectKeptForOffline,
  expectRelease,
  expectUpdate,
  test,
  workerCount,
} from "./support/deployment.js";
import { DIST } from "./support/host.js";
import { Player } from "./support/player.js";
import { playEveryGame, visit } from "./support/tour.js";

test.beforeEach(async ({ page }) => {
  await page.goto("#/phone");
  await expectKeptForOffline(page);
});

test("after one visit, every game plays with no network", async ({ page, site }) => {
  site.disconnect();
  await playEveryGame(page);
  await expect(page.locator("#failure")).toBeHidden();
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

test("a new release replaces the old one, and the game goes on", async ({ page, site }) => {
  await new Player(page).guess("01234567");
  const clue = await page.getByTestId("row").getAttribute("data-clue");

  site.deploy("second");
  await expectUpdate(page, "second");
  await expect(page.getByTestId("row")).toHaveAttribute("data-guess", "01234567");

  site.disconnect();
  await visit(page, "#/phone");
  await expectRelease(page, "second");
  await new Player(page).guess("01234567");
  await expect(page.getByTestId("row").last()).toHaveAttribute("data-clue", clue);
});

const wasmOf = (site) => join(site.root, appFile(site.root, ".wasm"));
const ACCIDENTS = {
  "its wasm is missing": (site) => rmSync(wasmOf(site)),
  "its wasm is cut short": (site) => truncateSync(wasmOf(site), 1000),
  "its page is another release's": (site) =>
    copyFileSync(join(DIST, "index.html"), join(site.root, "index.html")),
  "its list of files is missing": (site) => rmSync(join(site.root, "release.json")),
  "its folder is empty": (site) => site.empty(),
  "a sign-in page answers every request": (site) => {
    site.intercept = (_request, response) => response.send("<title>Wi-Fi</title>");
  },
};

for (const [accident, cause] of Object.entries(ACCIDENTS)) {
  test(`a release is not taken while ${accident}`, async ({ page, site }) => {
    const { intercept } = site;
    site.deploy("second");
    cause(site);
    // The second visit would show anything that the first had stored.
    for (let visits = 0; visits < 2; visits++) {
      await visit(page, "#/phone");
      await expectRelease(page, "first");
    }

    site.intercept = intercept;
    site.deploy("second");
    await expectUpdate(page, "second");
  });
}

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
  const stored = () => page.evaluate(async () => (await caches.match("index.html")).text());
  await expect.poll(stored).toContain('content="second"');
  site.disconnect();
  await visit(page, "#/phone");
  await expectRelease(page, "second");
});

test("only the last two releases take up room", async ({ page, site }) => {
  const kept = [];
  for (const label of ["second", "third"]) {
    site.deploy(label);
    kept.push(site.url + appFile(site.root, ".wasm"));
    await expectUpdate(page, label);
  }
  const storedWasm = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map((request) => request.url).filter((url) => url.endsWith(".wasm"));
    });
  await expect.poll(storedWasm).toEqual(kept);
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

test("the worker gives way to another site put in its folder", async ({ page, site }) => {
  site.empty();
  mkdirSync(site.root);
  writeFileSync(join(site.root, "index.html"), "<title>Another site</title>");

  await visit(page, "");
  await expect.poll(() => workerCount(page)).toBe(0);
  await visit(page, "");
  await expect(page).toHaveTitle("Another site");
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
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
