// Hosts the release build for the length of a Playwright run.

import { existsSync } from "node:fs";
import { DIST, startHost } from "./host.js";

export default async function hostRelease() {
  if (!existsSync(`${DIST}/index.html`)) {
    throw new Error(`${DIST} holds no build: run scripts/build.`);
  }
  const host = await startHost(DIST, { port: Number(process.env.DEVINETTES_PORT ?? 0) });
  // Playwright's workers start after this, and read their `baseURL` here.
  process.env.DEVINETTES_URL = host.url;
  return host.stop;
}
