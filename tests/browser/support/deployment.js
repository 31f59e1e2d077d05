// A host of a test's own, whose files the test replaces, damages or takes off the network.

import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DIST, REPOSITORY, startHost } from "./host.js";
import { visit } from "./tour.js";

/** The name of the app's `.js` or `.wasm` file in a release. */
export function appFile(release, extension) {
  return readdirSync(release).find((name) => name.startsWith("app-") && name.endsWith(extension));
}

/**
 * Makes another release without compiling: the page, the script and the wasm of the one under test
 * each get `label`, then go through the build's last step again.
 */
function buildRelease(folder, label) {
  cpSync(DIST, folder, { recursive: true });
  for (const name of ["release.json", "service-worker.js"]) rmSync(join(folder, name));

  const page = readFileSync(join(folder, "index.html"), "utf8")
    .replace(/<meta http-equiv="Content-Security-Policy".*?apple-touch-icon[^>]*>/, "")
    .replace("<title>", `<meta name="label" content="${label}"><title>`);
  writeFileSync(join(folder, "index.html"), page);
  appendFileSync(
    join(folder, appFile(folder, ".js")),
    `globalThis.scriptLabel = "${label}";\nglobalThis.appModule = () => wasmModule;\n`,
  );
  const customSection = Buffer.from(`\x05label${label}`);
  appendFileSync(
    join(folder, appFile(folder, ".wasm")),
    Buffer.from([0, customSection.length, ...customSection]),
  );

  execFileSync("bash", [join(REPOSITORY, "scripts/finish-release")], {
    stdio: "pipe",
    env: {
      ...process.env,
      TRUNK_PROFILE: "release",
      TRUNK_SOURCE_DIR: REPOSITORY,
      TRUNK_STAGING_DIR: folder,
    },
  });
}

/** Checks that the app runs, and that its page, script and wasm all come from one release. */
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
}

/** Visits until a new release runs: on a busy machine, a visit may open before it has arrived. */
export async function expectUpdate(page, label) {
  await expect(async () => {
    await visit(page, "#/phone");
    await expectRelease(page, label);
  }).toPass({ timeout: 30_000 });
}

/** Waits until the service worker has stored the site and answers for it. */
export async function expectKeptForOffline(page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state).toBe("activated");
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
