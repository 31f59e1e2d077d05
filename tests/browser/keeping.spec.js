// Players, reloads, tabs and storage faults: nothing that a player has done is lost.

import { readFileSync } from "node:fs";
import { expect, MISSES, Player, SECRET, test } from "./support/player.js";

const VERSION_1 = readFileSync(new URL("../data/v1/stored.tsv", import.meta.url), "utf8");

test("two pupils take turns, and neither loses a move", async ({ player, page }) => {
  await player.phone();
  await player.guess(MISSES[0]);
  await player.rename("Zoe\u0301");
  await player.rename("ZOÉ", "add-player");
  await expect(page.getByRole("dialog")).toContainText("porte déjà ce nom");
  await player.hook("player-name").fill("Émile");
  await page.keyboard.press("Enter");
  await player.sees("tries-left", 6);
  await player.guess(MISSES[1], MISSES[2]);

  await player.changeTo("Zoé");
  await expect(player.hook("entry")).toBeFocused();
  await player.guess(SECRET);
  await player.reload();
  await player.isIn("won");
  await player.changeTo("Émile");
  await player.sees("tries-left", 4);

  await player.press("players");
  expect(await player.all("player-row", "name")).toEqual(["Émile", "Zoé"]);
});

test("Back, Forward and the home page lead to games as they were", async ({ player, page }) => {
  await player.mystery(37);
  await player.guess(50);
  await page.getByRole("link", { name: "Devinettes" }).click();
  await player.press("resume");
  await player.reads("C'est plus petit !");
  await page.goBack();
  await expect(player.hook("game")).toHaveCount(0);
  await page.goForward();
  await expect(player.hook("row")).toHaveAttribute("data-guess", "50");
});

test("version 1 opens with no notice", async ({ player, context }) => {
  const old = await context.newPage();
  await old.goto("release.json");
  const rows = VERSION_1.trim().split("\n").slice(1);
  const stored = Object.fromEntries(rows.map((row) => row.split("\t")));
  await old.evaluate((stored) => Object.assign(localStorage, stored) && null, stored);
  await player.hasOnRecord(13);
  await player.open("#/mystery");
  await expect(player.hook("row")).toHaveCount(2);
  await expect(player.hook("notice")).toHaveCount(0);
});

test("with storage blocked, games play and export works", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.phone();
  await player.reads("rien ne sera conservé", "notice");
  await player.guess(SECRET);
  await player.hasOnRecord(1);
  expect(JSON.parse(await player.export()).records).toHaveLength(1);
});

test("with storage full, play goes on and what was stored stays", async ({ player, page }) => {
  await player.mystery(7);
  await player.guess(7);
  await player.phone();
  await page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`other.${index++}`, "x".repeat(size));
      } catch {
        // Too much: try half.
      }
    }
  });
  await player.guess(SECRET);
  await player.reads("Le stockage est plein", "notice");
  expect(
    JSON.parse(await player.export(player.button("Exporter une sauvegarde"))).records,
  ).toHaveLength(2);
  await player.reload();
  await player.hasOnRecord(1);
});

test("persistence is asked for once there is something to keep", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  await player.mystery(7);
  expect(await page.evaluate("asked")).toBe(0);
  await player.guess(7);
  await player.open("#/scores");
  await expect(page.getByText("peut effacer vos parties")).toBeVisible();
  expect(await page.evaluate("asked")).toBe(1);
});

test("two tabs on one game share its tries, and record it once", async ({ player, context }) => {
  const other = new Player(await context.newPage());
  await player.phone();
  await other.open("#/phone");
  await player.guess(MISSES[0]);
  await expect(other.hook("row")).toHaveCount(1);
  await player.press("new-game");
  await other.guess(SECRET);
  await player.isIn("won");
  await expect(player.hook("confirm")).toHaveCount(0);
  await player.hasOnRecord(1);
});

test("a question applies only to the player that it named", async ({ player, context }) => {
  const other = new Player(await context.newPage());
  await player.mystery(7);
  await player.guess(7);
  await player.open("#/scores");
  await player.rename("Amel");
  await player.page.getByText("Supprimer un joueur ou tout effacer").click();
  await player.button(/^Supprimer le joueur/).click();
  await other.open("#/");
  await other.rename("Bilel", "add-player");
  await expect(player.hook("players")).toHaveAttribute("data-name", "Bilel");
  await player.press("confirm");
  await player.sees("played", 0);
  await expect(player.hook("viewed-player").locator("option")).toHaveText(["Bilel"]);
});
