// scripts/serve: what a developer sees is never a stored release.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect } from "@playwright/test";
import express from "express";
import { expectKeptForOffline, isTaken, test } from "./support/deployment.js";
import { REPOSITORY } from "./support/host.js";
import { visit } from "./support/tour.js";

/** Resolves once `server` listens, or rejects with its output if it stops first. */
function listening(server) {
  return new Promise((resolve, reject) => {
    let output = "";
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (text) => {
        output += text;
        if (output.includes("server listening")) resolve();
      });
    }
    server.on("close", () => reject(new Error(output)));
  });
}

test("scripts/serve is seen through a worker left at its address", async ({ page, site }) => {
  // It compiles if the sources have changed since the last release build.
  test.setTimeout(600_000);
  site.intercept = express.static(site.root);
  await page.goto("/#/phone");
  await expectKeptForOffline(page);
  site.disconnect();

  // Cargo's release profile is already compiled. To Trunk, this is still a development build.
  const { port } = new URL(site.url);
  const options = ["--cargo-profile", "release", "--port", port, "--dist", site.root];
  const server = spawn(join(REPOSITORY, "scripts/serve"), options);
  const closed = once(server, "close");
  try {
    await listening(server);
    await visit(page, "/#/phone");
    await expect.poll(() => isTaken(page)).toBe(true);

    await visit(page, "/#/phone");
    await expect(page.getByTestId("entry")).toBeVisible();
    await expect(page.locator('meta[name="label"], meta[name="release"]')).toHaveCount(0);
  } finally {
    server.kill();
    await closed;
  }
});
