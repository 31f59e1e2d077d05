// The release on a plain static host: any folder, one origin, a strict policy.

import { expect, test } from "@playwright/test";

test("the app starts from a sub-folder", async ({ page }) => {
  await page.goto("#/phone");
  await expect(page.getByTestId("entry")).toBeVisible();
  await expect(page.locator("#failure")).toBeHidden();
});
