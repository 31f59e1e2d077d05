// The release on a plain static host: any folder, one origin, a strict policy.

import { expect } from "@playwright/test";
import express from "express";
import { expectKeptForOffline, expectRelease, expectUpdate, test } from "./support/deployment.js";
import { FOLDER } from "./support/host.js";
import { playEveryGame, visit } from "./support/tour.js";

/** The directive behind each refusal of the page's policy, from now on. */
async function watchPolicy(page) {
  const refusals = [];
  await page.exposeFunction("reportRefusal", (directive) => refusals.push(directive));
  await page.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => {
      globalThis.reportRefusal(event.effectiveDirective);
    });
  });
  return refusals;
}

test("every game plays within its folder and its policy", async ({ page, context, site }) => {
  const refusals = await watchPolicy(page);
  const requests = [];
  const errors = [];
  context.on("request", (request) => requests.push(request.url()));
  context.on("response", (response) => response.status() >= 400 && errors.push(response.url()));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));

  await playEveryGame(page);
  await Promise.all([page.waitForEvent("download"), page.getByTestId("export").click()]);

  expect(requests).toContain(`${site.url}release.json`);
  expect(requests.filter((url) => url.startsWith("http") && !url.startsWith(site.url))).toEqual([]);
  expect(refusals).toEqual([]);
  expect(errors).toEqual([]);
});

test("the policy names no other origin and allows no inline script", async ({ page }) => {
  const refusals = await watchPolicy(page);
  await page.goto("");
  const tag = page.locator('meta[http-equiv="Content-Security-Policy"]');
  const directives = (await tag.getAttribute("content")).split("; ");

  expect(directives).toContain("default-src 'none'");
  const harmless = /^('none'|'self'|'wasm-unsafe-eval'|'sha256-[^']+')$/;
  const lenient = directives.flatMap((directive) => {
    const [name, ...sources] = directive.split(" ");
    return sources.filter((source) => !harmless.test(source)).map((source) => `${name} ${source}`);
  });
  expect(lenient).toEqual(["style-src-attr 'unsafe-inline'", "img-src data:"]);

  const hasRun = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
    return "ran" in globalThis;
  });
  expect(hasRun).toBe(false);
  await expect.poll(() => refusals).toEqual(["script-src-elem"]);
});

test("a first visit downloads each file of the app once", async ({ page, site }) => {
  const requests = [];
  site.intercept = (request, _response, next) => {
    requests.push(request.path);
    next();
  };
  await page.goto("#/phone");
  await expectKeptForOffline(page);

  const extensions = requests.filter((path) => path.includes("app-")).map((p) => p.split(".")[1]);
  expect(extensions.sort()).toEqual(["js", "wasm"]);
});

for (const [place, folder] of [
  ["the root", "/"],
  ["a folder with a space and an accent", "/%C3%A9cole%20Zola/"],
]) {
  test(`the site plays from ${place}, offline too`, async ({ page, site }) => {
    site.intercept = express.Router().use(folder, express.static(site.root));
    await page.goto(`${folder}#/phone`);
    await expectKeptForOffline(page);

    site.disconnect();
    await visit(page, `${folder}#/phone`);
    await expectRelease(page, "first");
  });
}

const QUIRKS = {
  "gives wasm the wrong type": (request, response) => {
    if (request.path.endsWith(".wasm")) response.type("application/octet-stream");
  },
  "redirects index.html to its folder": (request, response) => {
    if (request.path.endsWith("/index.html")) response.redirect(FOLDER);
  },
  "lets browsers keep every file for a year": (_request, response) => {
    response.set("Cache-Control", "max-age=31536000");
  },
};

for (const [quirk, apply] of Object.entries(QUIRKS)) {
  test(`the site plays, updates and goes offline on a host that ${quirk}`, async ({
    page,
    site,
  }) => {
    site.intercept = (request, response, next) => {
      apply(request, response);
      if (!response.headersSent) next();
    };
    await page.goto("#/phone");
    await expectKeptForOffline(page);

    site.deploy("second");
    await expectUpdate(page, "second");

    site.disconnect();
    await visit(page, "#/phone");
    await expectRelease(page, "second");
  });
}
