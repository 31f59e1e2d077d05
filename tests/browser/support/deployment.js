// A host of a test's own, whose files the test replaces, damages or takes off the network.

import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DIST, startHost } from "./host.js";
import { visit } from "./tour.js";

/** The name of the app's `.js` or `.wasm` file in a release, or of its `second-part`. */
export function appFile(release, extension, stem = "app") {
  return readdirSync(release).find((name) => name.startsWith(stem) && name.endsWith(extension));
}

const sha256 = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);

/** Makes another release without compiling: its page, script and parts each get `label`. */
function buildRelease(folder, label) {
  cpSync(DIST, folder, { recursive: true });
  const digests = JSON.parse(readFileSync(join(folder, "release.json")));
  const write = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    digests[name] = `sha256-${sha256(bytes, "base64")}`;
  };
  let page = readFileSync(join(folder, "index.html"), "utf8")
    .replace("<title>", `<meta name="label" content="${label}"><title>`)
    .replace(/(?<=devinettes-release-)\w+/, sha256(label, "hex").slice(0, 16));

  const customSection = Buffer.from(`\x05label${label}`);
  const wasmLabel = [0, customSection.length, ...customSection];
  const scriptLabel = `;globalThis.scriptLabel = "${label}";\nglobalThis.appModule = () => wasmModule;\n`;
  for (const [stem, extension, addition] of [
    ["app", ".js", scriptLabel],
    ["app", ".wasm", wasmLabel],
    ["second-part", ".wasm", wasmLabel],
  ]) {
    const before = appFile(folder, extension, stem);
    // A release in one part has no second.
    if (!before) continue;
    const after = `${stem}-${label}${extension}`;
    write(after, Buffer.concat([readFileSync(join(folder, before)), Buffer.from(addition)]));
    page = page.replaceAll(before, after);
    rmSync(join(folder, before));
    delete digests[before];
  }
  write("index.html", page);
  writeFileSync(join(folder, "release.json"), JSON.stringify(digests));
}

/** Checks that the app runs, and that its page, script and two parts all come from one release. */
export async function expectRelease(page, label) {
  await expect(page.getByTestId("entry")).toBeVisible();
  const running = await page.evaluate(() => ({
    page: document.querySelector('meta[name="label"]').content,
    script: globalThis.scriptLabel,
    wasm: new TextDecoder().decode(
      WebAssembly.Module.customSections(globalThis.appModule(), "label")[0],
    ),
  }));
  expect(running).toEqual({ page: label, script: label, wasm: label });

  const secondParts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name, responseStatus }) => name.includes("second-part") && responseStatus < 400)
        .map(({ name }) => name.split("/").pop()),
    );
  await expect.poll(secondParts).toEqual([`second-part-${label}.wasm`]);
}

/** One visit is offered the new release, and the next one runs it. */
export async function expectUpdate(page, label) {
  await visit(page, "#/phone");
  await expect(page.locator("#update")).toBeVisible();
  await visit(page, "#/phone");
  await expectRelease(page, label);
}

/** Waits until the worker has done with the host, by the question that the page itself asks it. */
export function hostChecked(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        navigator.serviceWorker.addEventListener("message", () => resolve());
        navigator.serviceWorker.controller.postMessage("check");
      }),
  );
}

/** Waits until the service worker has stored the site and answers for it. */
export async function expectKeptForOffline(page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { intervals: [50] }).toBe("activated");
}

/** Whether the worker has seen another page in the site's place. */
export function isTaken(page) {
  return page.evaluate(async () => Boolean(await caches.match("taken-since")));
}

export function workerCount(page) {
  return page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
}

export const test = base.extend({
  serviceWorkers: "allow",

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "devinettes-"));
    const site = {
      root,
      /** Sees each request first, and may answer it. */
      intercept: (_request, _response, next) => next(),
      empty: () => rmSync(root, { recursive: true, force: true }),
      deploy(label) {
        site.empty();
        buildRelease(root, label);
      },
    };
    const host = await startHost(root, { intercept: (...request) => site.intercept(...request) });
    site.deploy("first");
    await use(Object.assign(site, { url: host.url, disconnect: host.stop }));
    host.stop();
    site.empty();
  },

  baseURL: ({ site }, use) => use(site.url),
});
