// A move in every game, for the tests that are about where the site runs and not how it plays.

import { expect } from "@playwright/test";

export async function guess(page, text) {
  const played = await page.getByTestId("row").count();
  await page.getByTestId("entry").fill(text);
  await page.getByTestId("entry").press("Enter");
  await expect(page.getByTestId("row")).toHaveCount(played + 1);
}

/** Loads the page anew, which a change of fragment alone would not do. */
export async function visit(page, route) {
  await page.goto("about:blank");
  await page.goto(route);
}

export async function playEveryGame(page) {
  const hook = (name) => page.getByTestId(name);
  const open = async (route) => {
    await visit(page, route);
    await expect(hook("game")).toBeVisible();
  };

  for (const route of ["#/phone", "#/phone/daily"]) {
    await open(route);
    await guess(page, "01234567");
  }

  await open("#/phone/computer");
  await hook("start").click();
  await expect(hook("proposal")).toBeVisible();
  await guess(page, "11111111");

  await open("#/mystery");
  await guess(page, "50");

  await open("#/mystery/computer");
  await hook("start").click();
  await hook("answer-found").click();
  await expect(hook("game")).toHaveAttribute("data-state", "won");

  await open("#/campaign");
  await hook("start").click();
  await guess(page, "50");

  await visit(page, "#/scores");
  await expect(hook("played")).toBeVisible();
}
