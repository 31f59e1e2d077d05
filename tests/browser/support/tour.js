// A move in every game, for the tests that are about where the site runs and not how it plays.

import { expect, Player } from "./player.js";

/** Loads the page anew, which a change of fragment alone would not do. */
export async function visit(page, route) {
  await page.goto("about:blank");
  await page.goto(route);
}

export async function playEveryGame(page) {
  const player = new Player(page);
  const open = async (route) => {
    await visit(page, route);
    await expect(player.hook("game")).toBeVisible();
  };

  for (const route of ["#/phone", "#/phone/daily"]) {
    await open(route);
    await player.guess("01234567");
  }

  await open("#/phone/computer");
  await player.hook("start").click();
  await expect(player.hook("proposal")).toBeVisible();
  await player.guess("11111111");

  await open("#/mystery");
  await player.guess("50");

  await open("#/mystery/computer");
  await player.hook("start").click();
  await player.hook("answer-found").click();
  await expect(player.hook("game")).toHaveAttribute("data-state", "won");

  await open("#/campaign");
  await player.hook("start").click();
  await player.guess("50");

  await visit(page, "#/scores");
  await expect(player.hook("played")).toBeVisible();
}
