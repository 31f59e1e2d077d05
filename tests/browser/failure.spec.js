// When the app cannot run, the player gets a plain message and never a blank page.

import { expect, test } from "@playwright/test";
import { visit } from "./support/tour.js";

const failure = (page) => page.locator("#failure");

async function expectFailure(page) {
  await expect(failure(page)).toBeInViewport();
  await expect(failure(page)).toContainText("Le jeu ne peut pas fonctionner");
}

test.describe("with scripts turned off", () => {
  test.use({ javaScriptEnabled: false });

  test("the home page reads, below a request for JavaScript in both languages", async ({
    page,
  }) => {
    await page.goto("");
    const lines = page.locator("noscript .failure p:visible");
    await expect(lines).toHaveCount(2);
    expect((await lines.allInnerTexts()).join()).toMatch(/besoin de JavaScript.*need JavaScript/);
    await expect(page.locator("main h1")).toBeInViewport();
  });
});

for (const feature of ["WebAssembly", "HTMLDialogElement"]) {
  test(`a browser without ${feature} gets a message`, async ({ page }) => {
    await page.addInitScript((feature) => delete globalThis[feature], feature);
    await page.goto("");
    await expectFailure(page);
  });
}

test("a browser without modules gets a message", async ({ page }) => {
  await page.addInitScript(() => delete HTMLScriptElement.prototype.noModule);
  await page.route("**/start-*.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.goto("");
  await expectFailure(page);
});

const ACCIDENTS = {
  "is interrupted": (route) => route.abort("connectionreset"),
  "is not found": (route) => route.fulfill({ status: 404, body: "Not found" }),
  "is cut short": async (route) => {
    const response = await route.fetch();
    const body = (await response.body()).subarray(0, 500);
    await route.fulfill({ body, contentType: response.headers()["content-type"] });
  },
};

for (const file of ["start-*.js", "app-*.js", "app-*.wasm"]) {
  test(`a failed download of ${file} gets a message and a way to retry`, async ({ page }) => {
    for (const [accident, answer] of Object.entries(ACCIDENTS)) {
      await test.step(`it ${accident}`, async () => {
        await page.unrouteAll();
        await page.route(`**/${file}`, answer);
        await visit(page, "#/phone");
        await expectFailure(page);
      });
    }
    await page.unrouteAll();
    await failure(page).getByRole("button").click();
    await expect(page.getByTestId("entry")).toBeVisible();
    await expect(page.locator(".failure:visible")).toHaveCount(0);
  });
}

test("a failed download of the styles gets a message @one-part", async ({ page }) => {
  await page.route("**/styles-*.css", ACCIDENTS["is interrupted"]);
  await page.goto("#/scores");
  const message = page.locator("#failure:visible, main > .waiting");
  await expect(message).toContainText("Vérifiez votre connexion");
});

test("a panic, here for want of random numbers, gets a message", async ({ page }) => {
  await page.goto("#/phone");
  await expect(page.getByTestId("entry")).toBeVisible();
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new DOMException("The generator failed.", "OperationError");
    };
    location.hash = "#/mystery";
  });
  await expectFailure(page);
});
