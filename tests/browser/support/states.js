// Every page in every state. Each scene plays on, and calls `look` at each state that it reaches.

import { readFileSync } from "node:fs";
import { chatOfClass, revealSecrets } from "./class.js";
import { expect, MISSES, SECRET } from "./player.js";

const SAMPLE = new URL("../../data/v1/export.json", import.meta.url);

export const SCENES = {
  async home(player, look) {
    await player.open("#/");
    await look("new");
    await player.phone();
    await player.guess(MISSES[0]);
    await player.open("#/c/cut");
    await look("resume-notice");
  },

  async phone(player, look) {
    await player.phone();
    await look("new");
    await player.guess("01234567", "15879247");
    await player.page.keyboard.type("518");
    await look("playing");
    await player.page.keyboard.press("Enter");
    await look("refused");
    await player.hook("entry").fill("");
    await player.press("hold", "notes");
    for (const cell of [0, 3, 16, 29]) await player.hook("note").nth(cell).click();
    await look("notes");
    await player.button(/^Masquer les chiffres|^Hide the impossible/).click();
    await look("pencil");
    await player.press("notes");
    await player.button(/Comment jouer|How to play/).click();
    await look("help");
    await player.page.keyboard.press("Escape");
    await player.press("hint");
    await look("fact");
    await player.press("hint");
    await look("suggestion");
    await player.press("new-game");
    await look("confirm");
    await player.page.keyboard.press("Escape");
    await player.guess("51728418", SECRET);
    await look("won");
    await player.page.getByText(/Voir l'analyse|See the review/).click();
    await expect(player.page.getByText(/À retenir|Remember/)).toBeVisible();
    await look("review");
  },

  async "phone-variant"(player, look) {
    await player.phone();
    await player.guess(...MISSES);
    await player.press("challenge", "share");
    await look("lost");
    await player.press("settings", "rule-counted");
    await look("presets");
    await player.page.getByText(/Sur mesure|Custom game/).click();
    await player.choose(/chiffres$|digits$/i, "10");
    await player.choose(/essais$|tries$/, "12");
    await look("options");
    await player.press("apply");
    await player.guess(..."0123456789".split("").map((digit) => `${digit}123456789`));
    await look("large");
  },

  async friend(player, look) {
    await player.phone();
    await player.guess(...MISSES.slice(0, 5), SECRET);
    await player.rename("Lina");
    await player.press("challenge");
    const link = await player.value("challenge-link");
    await player.rename("Tom", "add-player");
    await player.open(link);
    await look("new");
    await player.guess(...MISSES.slice(2, 5), SECRET);
    await look("ended");
    await player.press("challenge");
    await look("reply");
    await player.open("#/scores");
    await player.hook("record-link").first().click();
    await look("record");
  },

  async daily(player, look) {
    await player.open("#/phone/daily/2026-12-01");
    await player.guess(...MISSES);
    await player.page.getByText(/jours précédents|Earlier days/).click();
    await look("lost");
    await player.page.clock.setFixedTime("2026-12-25T12:00");
    await player.open("#/phone/daily");
    await player.reload();
    await player.guess(MISSES[0]);
    await look("playing");
    await player.guess("05332111");
    await expect(player.hook("skill")).toBeVisible();
    await look("won");
    await player.press("today-puzzle");
    await player.button(/Abandonner|Give up/).click();
    await player.press("confirm");
    await look("puzzle-given-up");
    await player.open("#/");
    await look("home");
  },

  async "first-game"(player, look) {
    await player.open("#/");
    await player.rig(..."5194");
    await player.press("first-game");
    await player.guess("5932");
    await look("explained");
    await player.guess("5194");
    await look("won");
  },

  async class(player, look) {
    await player.open("#/challenge");
    await player.hook("challenge-rounds").selectOption("2");
    await player.hook("challenge-title").fill("4e B, lundi");
    await player.press("same-secrets");
    await look("setting");
    await player.press("create");
    const [code, link] = [await player.value("join-code"), await player.value("challenge-link")];
    await look("board");
    const secrets = await revealSecrets(player.page);
    await player.page.locator(".class-settings summary").click();
    await player.hook("roster").fill("Élève 1\nÉlève 2\nÉlève 3\nÉlève 4\nZoé\nAmine");
    await player.press("roster-apply");
    await player.collect(chatOfClass(code, 5));
    await player.hook("class-row").last().scrollIntoViewIfNeeded();
    await look("table");
    await player.page.locator(".assign[data-unplaced]").click();
    await look("who-is-it");
    await player.page.keyboard.press("Escape");
    await player.open(link);
    await look("name");
    await player.joinAs("Zoé");
    await look("joined");
    await player.guess(MISSES[1]);
    await player.open(`#/class/${code}`);
    await player.page.locator(".unfinished").click();
    await look("unfinished");
    await player.open(link);
    await player.guess(secrets[0]);
    await player.press("next-round");
    await expect(player.hook("row")).toHaveCount(0);
    await player.guess(MISSES[0], secrets[1]);
    await look("finished");
    await player.press("hand-in");
    await look("hand-in");
    await player.press("next-pupil");
    await player.hook("player-row").click();
    await expect(player.hook("confirm")).toBeVisible();
    await look("is-that-you");
    await player.press("confirm");
    await player.open("#/");
    await player.hook("join").pressSequentially("cut\n");
    await look("listed");
  },

  async "phone-computer"(player, look) {
    await player.open("#/phone/computer");
    await look("setup");
    await player.press("start");
    await player.guess("00000000");
    await player.page.keyboard.type("121");
    await look("playing");
    await player.guess("00000000");
    await look("contradiction");
    await player.button(/Vérifier mes marques|Check my marks/).click();
    await player.page.keyboard.type("88991899\n");
    await look("checked");
    await player.page.keyboard.press("Escape");
    await player.press("take-back", "answer-found");
    await look("won");
  },

  async mystery(player, look) {
    await player.mystery(37);
    await look("new");
    await player.guess(50, 20);
    await look("playing");
    await player.guess(60, 37);
    await look("won");
    await player.options({ min: "-1000000000", max: "1,000", limit: "5" });
    await look("options");
    await player.hook("max").fill("1000000000");
    await player.rig(1_123_456_789);
    await player.press("apply");
    await player.guess(-500_000_000, 100_000_000, 200_000_000);
    await look("zoomed");
    await player.guess(1, 2);
    await look("lost");
  },

  async "mystery-computer"(player, look) {
    await player.open("#/mystery/computer");
    await look("setup");
    await player.press("start", "answer-lower", "answer-higher");
    await look("playing");
    await player.press("answer-lower", "answer-lower", "answer-lower", "answer-lower");
    await look("contradiction");
    await player.press("take-back", "answer-found");
    await look("won");
  },

  async campaign(player, look) {
    await player.open("#/campaign");
    await look("setup");
    await player.campaign("hard", 70, "Zoé");
    await player.guess(50, 75);
    await look("playing");
    await player.guess(70);
    await look("shop");
    await player.nextRound(70);
    await player.guess(50, 60, 62, 64);
    await player.press("buy-life", "buy-shrink");
    await look("shop-refused");
    for (const secret of [5, 6]) {
      await player.nextRound(secret);
      await player.guess(secret);
    }
    await look("match-over");
  },

  async puzzles(player, look) {
    await player.open("#/puzzles/6/1");
    await player.page.locator("#message button").click();
    await player.press("hint", "hint", "hint");
    await look("hint");
    await player.open("#/puzzles/1/1");
    await look("first");
    await player.enter("8594");
    await look("wrong");
    await player.enter("8549");
    await look("won");
    await player.open("#/puzzles");
    await look("ladder");
    await player.open("#/puzzles/sheet/4/17");
    await expect(player.hook("row")).toHaveCount(18);
    await look("worksheet");
  },

  async exercises(player, look) {
    await player.open("#/exercises");
    await look("list");
    await player.open("#/exercises/phone");
    await player.hook("program").waitFor();
    await look("editor");
    await player.open("#/phone/check");
    await look("check");
  },

  async scores(player, look) {
    await player.open("#/scores");
    await look("empty");
    await player.import(readFileSync(SAMPLE));
    await player.hook("viewed-player").selectOption({ index: 2 });
    await look("imported");
    await player.press("claim");
    await expect(player.hook("score-row").first()).toBeVisible();
    await look("full");
    await player.open("#/game/1a2a839f3e02e2ac13a-1");
    await look("match");
    await player.open("#/game/1a2a81554e0b54cda56");
    await look("secret-question");
    await player.press("confirm");
    await look("game");
    await player.open("#/scores");
    await player.press("players", "add-player");
    await look("players");
    await player.hook("player-name").fill("Mohamed Amine Ben Salah");
    await player.hook("player-name").press("Enter");
    await player.page.getByText(/Supprimer un joueur|Remove a player/).click();
    await player.button(/^(Tout effacer|Erase everything)/).click();
    await look("erase");
  },
};
