// Export and import, as far as a browser has a part in them: downloads, file names, the quota.

import { readFile } from "node:fs/promises";
import { expect, exportOf, MISSES, Player, test } from "./support/player.js";

test("a player moves to a new device with everything", async ({ player, page, browser }) => {
  await player.campaign("easy", 50, "Amel");
  await player.guess(50);
  await player.mystery(7);
  await player.guess(7);
  await player.phone();
  await player.guess(MISSES[0], MISSES[1]);
  await player.open("#/scores");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("export")]);
  expect(download.suggestedFilename()).toMatch(/^devinettes-Amel-\d{4}-\d\d-\d\d\.json$/);
  await expect(page.getByText("Dernière sauvegarde")).toBeVisible();

  const moved = new Player(await browser.newPage());
  await moved.phone();
  await moved.guess(MISSES[2]);
  await moved.open("#/scores");
  await moved.import(await readFile(await download.path()));
  await moved.reads("1 partie ajoutée, 2 en cours", "notice");
  await moved.press("claim", "confirm");
  await expect(moved.hook("players")).toHaveAttribute("data-name", "Amel");
  await moved.press("record-link");
  await moved.sees("secret", 7);
  await moved.open("#/campaign");
  await moved.sees("score", 700);
  await moved.open("#/phone");
  await moved.sees("tries-left", 4);
  await moved.page.close();
});

test("of several files each bad one is named, and the rest can be looked at", async ({
  player,
}) => {
  const text = (id, name) => JSON.stringify(exportOf([id], name));
  const files = {
    "zoe.json": Buffer.from(`\uFEFF${text("a", "Zoé")}`, "utf16le"),
    "emile.json": Buffer.from(text("b", "E\u0301mile")),
    "ansi.json": Buffer.from(text("c", "Léa"), "latin1"),
    "huge.json": Buffer.alloc(20_000_001, " "),
  };
  await player.open("#/scores");
  await player
    .hook("import")
    .setInputFiles(
      Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "text/plain" })),
    );
  await player.reads(/2 parties ajoutées.*ansi\.json.*UTF-8.*huge\.json.*20\sMo/, "notice");

  const viewed = player.hook("viewed-player");
  await expect(viewed.locator("option")).toHaveText(["Anonyme", "Émile (import)", "Zoé (import)"]);
  await viewed.selectOption({ label: "Zoé (import)" });
  await expect(player.hook("record-link")).toHaveAttribute("href", "#/game/a");
  await expect(player.hook("claim")).toHaveCount(1);
  await expect(player.hook("players")).toHaveAttribute("data-name", "");
});

test("a backup larger than the quota leaves room to play", async ({ player, page }) => {
  await player.open("#/scores");
  await page.evaluate(() => localStorage.setItem("other-app", "x".repeat(5_150_000)));
  await player.import(JSON.stringify(exportOf([...Array(1000).keys()])));
  await player.reads(/Import incomplet.*La place manque/, "notice");
  const kept = Number(await player.value("played"));
  await player.reads(`pour ${1000 - kept} parties`, "notice");
  await player.mystery(7);
  await player.guess(7);
  await player.reload();
  await player.hasOnRecord(kept + 1);
});

test("with no download and no clipboard, a backup goes by hand", async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}) && null);
  await player.mystery(7);
  await player.guess(7);
  await player.open("#/scores");
  await page.getByText("Le téléchargement ne marche pas").click();
  await player.button("Partager ou copier la sauvegarde").click();
  await expect(page.getByLabel("Texte d'une sauvegarde")).toBeFocused();
  await page.getByText("Supprimer un joueur ou tout effacer").click();
  await player.button("Tout effacer").click();
  await player.press("confirm");
  await player.sees("played", 0);
  await player.button("Importer ce texte").click();
  await player.sees("played", 1);
});

test("a pupil finds a challenge's number neither in a backup nor in storage", async ({
  player,
}) => {
  const code = await player.setChallenge("phone", 1);
  await player.joinAs("Zoé", `#/c/${code}`);
  await player.guess(MISSES[0]);
  await player.open("#/scores");
  const written = (await player.export()) + JSON.stringify(await player.stored());

  await player.open(`#/c/${code}`);
  await player.guess(...MISSES.slice(1));
  expect(written).toContain(code);
  expect(written).not.toContain(await player.value("secret"));
});
