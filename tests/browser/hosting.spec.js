// The release on a plain static host: any folder, one origin, a strict policy.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import express from "express";
import { expectKeptForOffline, expectRelease, test } from "./support/deployment.js";
import { DIST, FOLDER } from "./support/host.js";
import { Player } from "./support/player.js";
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

test("after one visit, every game plays offline, within its folder and its policy @one-part", async ({
  page,
  context,
  site,
}) => {
  const refusals = await watchPolicy(page);
  const requests = [];
  const errors = [];
  context.on("request", (request) => requests.push(request.url()));
  context.on("response", (response) => response.status() >= 400 && errors.push(response.url()));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  const downloads = [];
  site.intercept = (request, _response, next) => {
    downloads.push(request.path);
    next();
  };

  await page.goto("");
  await expectKeptForOffline(page);
  const isCode = (name) => /-first\.(js|wasm)$/.test(name);
  const code = readdirSync(site.root).filter(isCode);
  expect(downloads.filter(isCode).sort(), "each once").toEqual(code.map((name) => FOLDER + name));

  expect(downloads).not.toContain(`${FOLDER}devinettes.html`);

  site.disconnect();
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
  expect(lenient).toEqual(["style-src 'unsafe-inline'", "img-src data:"]);

  const hasRun = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
    return "ran" in globalThis;
  });
  expect(hasRun).toBe(false);
  await expect.poll(() => refusals).toEqual(["script-src-elem"]);
});

test("a host whose policy forbids WebAssembly gets the plain message", async ({ page, site }) => {
  site.intercept = (_request, response, next) => {
    response.set("Content-Security-Policy", "script-src 'self'");
    next();
  };
  await page.goto("#/phone");
  await expect(page.locator("#failure")).toBeVisible();
});

test("with no last slash and no inline script allowed, the page says what to do", async ({
  page,
  site,
}) => {
  const bare = FOLDER.slice(0, -1);
  site.intercept = (request, response, next) => {
    response.set("Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'");
    if (request.path === bare) response.sendFile(join(site.root, "index.html"));
    else next();
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(bare);
  const advice = page.getByText("finit par « / »");
  await expect(advice).toBeHidden();
  await page.evaluate(() => document.getAnimations().map((wait) => wait.finish()));
  await expect(advice).toBeVisible();
});

const releasedPage = () => readFileSync(join(DIST, "index.html"), "utf8");

test("a link's preview has a title, a description and a picture, with no script run", () => {
  const property = (name) => releasedPage().match(`"og:${name}" content="([^"]+)"`)[1];
  expect(property("title")).toBe("Devinettes");
  expect(property("description")).toMatch(/jeux.*games/);
  expect(readFileSync(join(DIST, property("image")), "latin1")).toMatch(/^.PNG/);
});

test("the release's styles are in a syntax that the oldest browsers read", () => {
  const [later] = releasedPage().match(/styles-\w+\.css/);
  const styles = releasedPage().match(/<style>.*?<\/style>/gs) + readFileSync(join(DIST, later));
  expect(styles).toContain("@media (min-width:");
  const tooRecent = /@media[^{]*[<>]|@container|@layer|@scope|&|color-mix\(|light-dark\(|oklch\(/g;
  expect(styles.match(tooRecent)).toBeNull();
});

for (const sendsBack of [false, true]) {
  const host = sendsBack ? "redirects to that address" : "does not redirect";
  test(`the site plays with no last slash, on a host that ${host}`, async ({ page, site }) => {
    const bare = FOLDER.slice(0, -1);
    site.intercept = (request, response, next) => {
      if (request.path === bare) response.sendFile(join(site.root, "index.html"));
      else if (sendsBack && request.path === FOLDER) response.redirect(bare);
      else next();
    };
    await page.goto(`${bare}?fbclid=abc#/phone`);
    await new Player(page).guess("01234567");
    await expect(page).toHaveURL(`${site.url}?fbclid=abc#/phone`);
  });
}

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

/** What a minifier and an advertiser would do between them. */
function rewrite(html) {
  return html
    .replace(/<!--.*?-->|<\/body>|<\/html>/gs, "")
    .replace(/="([\w./-]+)"/g, "=$1")
    .replace(/<(script|style)>/g, "$&\n")
    .concat(`<script>advertise(${Math.random()})</script>`);
}

const QUIRKS = {
  "gives wasm the wrong type, and lets browsers keep every file for a year": (
    request,
    response,
  ) => {
    if (request.path.endsWith(".wasm")) response.type("application/octet-stream");
    response.set("Cache-Control", "max-age=31536000");
  },
  "redirects index.html to its folder": (request, response) => {
    if (request.path.endsWith("/index.html")) response.redirect(FOLDER);
  },
  "redirects the folder to its index.html": (request, response) => {
    if (request.path === FOLDER) response.redirect(`${FOLDER}index.html`);
  },
  "rewrites the page": (request, response, root) => {
    if (request.path !== FOLDER) return;
    response.send(rewrite(readFileSync(join(root, "index.html"), "utf8")));
  },
  "refuses the kinds of file that it does not know": (request, response) => {
    if (/\.(py|webmanifest)$/.test(request.path)) response.sendStatus(404);
  },
  "forbids inline scripts": (_request, response) => {
    response.set("Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'");
  },
};

for (const [quirk, apply] of Object.entries(QUIRKS)) {
  test(`the site plays, updates and goes offline on a host that ${quirk}`, async ({
    page,
    site,
  }) => {
    site.intercept = (request, response, next) => {
      apply(request, response, site.root);
      if (!response.headersSent) next();
    };
    await page.goto("#/phone");
    await new Player(page).guess("01234567");
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(251, 246, 234)");
    await expectKeptForOffline(page);

    site.deploy("second");
    await visit(page, "#/phone");
    await expect(page.locator("#update")).toBeVisible();

    site.disconnect();
    await visit(page, "#/phone");
    await expectRelease(page, "second");
  });
}
