// When the app cannot run, the player gets a plain message and never a blank page.

import { expect, test } from "@playwright/test";

const failure = (page) => page.locator("#failure");

async function expectFailure(page) {
  await expect(failure(page)).toBeInViewport();
  await expect(failure(page)).toContainText("Le jeu ne peut pas fonctionner");
}

test("a page that works shows no failure", async ({ page }) => {
  await page.goto("#/phone");
  await expect(page.getByTestId("entry")).toBeVisible();
  await expect(page.locator(".failure:visible")).toHaveCount(0);
});

test.describe("with scripts turned off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page asks for JavaScript, in both languages", async ({ page }) => {
    await page.goto("");
    const lines = page.locator("noscript p:visible");
    await expect(lines).toHaveCount(2);
    expect((await lines.allInnerTexts()).join()).toMatch(/besoin de JavaScript.*need JavaScript/);
  });
});

test("a browser without WebAssembly gets a message", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("");
  await expectFailure(page);
});

const ACCIDENTS = {
  "is interrupted": (route) => route.abort("connectionreset"),
  "is not found": (route) => route.fulfill({ status: 404, body: "Not found" }),
  "is cut short": async (route) => {
    const response = await route.fetch();
    const body = (await response.body()).subarray(0, 1000);
    await route.fulfill({ body, contentType: response.headers()["content-type"] });
  },
};

for (const extension of ["js", "wasm"]) {
  for (const [accident, answer] of Object.entries(ACCIDENTS)) {
    test(`a .${extension} download that ${accident} gets a message and a way to retry`, async ({
      page,
    }) => {
      await page.route(`**/app-*.${extension}`, answer);
      await page.goto("#/phone");
      await expectFailure(page);

      await page.unrouteAll();
      await failure(page).getByRole("button").click();
      await expect(page.getByTestId("entry")).toBeVisible();
      await expect(failure(page)).toBeHidden();
    });
  }
}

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
