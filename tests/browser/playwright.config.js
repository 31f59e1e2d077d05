import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testMatch: "*.spec.js",
  globalSetup: "./support/global-setup.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since a busy machine is not a failure: speed is the benchmark's business.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: process.env.DEVINETTES_URL,
    locale: "fr-FR",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions,
  },
});
