// Which Chromium the tests and the benchmark launch.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** @param {string} program */
export function onPath(program) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** The setting, else PATH, else Playwright's own download. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ||
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
      .map(onPath)
      .find(Boolean),
};

export const launchChromium = () => chromium.launch(launchOptions);
