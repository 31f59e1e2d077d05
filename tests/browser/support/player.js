// A player: what a person can do on the page, and a way to deal them a known secret.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";

export const SECRET = "51784218";
export const MISSES = ["49167813", "88800000", "11111111", "01234567", "98765432", "51784281"];

export class Player {
  constructor(page) {
    this.page = page;
  }

  hook(name) {
    return this.page.getByTestId(name);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /**
   * The browser tells the page of a new address one task later. Until then the old page is still
   * there, and a test would read it by mistake. A message is queued behind that task, and a test's
   * fake clock does not hold it back.
   */
  letPageFollowAddress() {
    return this.page.evaluate(() => {
      const { port1, port2 } = new MessageChannel();
      port2.postMessage(null);
      return new Promise((resolve) => {
        port1.onmessage = () => resolve();
      });
    });
  }

  async open(route) {
    await this.page.goto(route);
    await this.letPageFollowAddress();
    await expect(this.page.locator("main:not([data-drawn]) h1")).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await expect(this.page.locator("main:not([data-drawn]) h1")).toBeVisible();
  }

  /** The next draws give these values, counted from the bottom of their range. */
  rig(...draws) {
    return this.page.evaluate((draws) => {
      crypto.getRandomValues = (bytes) => {
        if (draws.length === 0) return Crypto.prototype.getRandomValues.call(crypto, bytes);
        bytes.set(new Uint8Array(BigUint64Array.of(BigInt(draws.shift())).buffer));
        return bytes;
      };
    }, draws);
  }

  async phone(secret = SECRET) {
    await this.open("#/phone");
    await this.rig(...secret);
    await this.press("new-game");
  }

  async mystery(secret) {
    await this.open("#/mystery");
    await this.rig(secret - 1);
    await this.press("new-game");
  }

  async campaign(level, secret, name = "") {
    await this.open("#/campaign");
    if (name) await this.rename(name);
    await this.press(`level-${level}`);
    await this.rig(secret);
    await this.press("start");
    await this.isIn("playing");
  }

  async nextRound(secret, hook = "next-round") {
    await this.rig(secret);
    await this.press(hook);
    await this.isIn("playing");
  }

  /** Plays a match whose first secret, 50, is drawn: each round is won at once, or lost. */
  async match(...wins) {
    for (const [round, isWon] of wins.entries()) {
      if (round > 0) await this.nextRound(50);
      const tries = Number(await this.value("tries-left"));
      await this.guess(...(isWon ? [50] : Array(tries).fill(0)));
    }
    await this.isIn("match-over");
  }

  async press(...hooks) {
    for (const hook of hooks) {
      await this.hook(hook).click();
      await this.letPageFollowAddress();
    }
  }

  async enter(text) {
    await this.hook("entry").fill(String(text));
    await this.hook("entry").press("Enter");
  }

  async guess(...guesses) {
    for (const guess of guesses) {
      await this.hook("entry").waitFor({ state: "attached" });
      await this.letPageFollowAddress();
      const played = await this.hook("row").count();
      await this.enter(guess);
      await expect(this.hook("row")).toHaveCount(played + 1);
    }
  }

  async options(fields) {
    await this.press("settings");
    for (const [hook, text] of Object.entries(fields)) await this.hook(hook).fill(text);
    await this.press("apply");
  }

  async choose(group, name) {
    await this.page.getByRole("group", { name: group }).getByLabel(name, { exact: true }).check();
  }

  /** Gives a name in the header's list: one's own, or with `add-player` someone else's. */
  async rename(name, button = "rename-player") {
    await this.press("players", button);
    await this.hook("player-name").fill(name);
    await this.hook("player-name").press("Enter");
  }

  /** Sets a challenge, and returns its code. */
  async setChallenge(game, rounds, title = "") {
    await this.open("#/challenge");
    await this.hook("challenge-game").selectOption(game);
    await this.hook("challenge-rounds").selectOption(String(rounds));
    await this.hook("challenge-title").fill(title);
    await this.press("create");
    return this.value("join-code");
  }

  /** Takes a challenge's first step, at `link` or on the page that is open. */
  async joinAs(name, link = "") {
    if (link) await this.open(link);
    await this.hook("player").fill(name);
    await this.hook("player").press("Enter");
    await expect(this.hook("player")).toHaveCount(0);
  }

  async collect(chat) {
    await this.hook("collect").fill(chat);
    await this.press("collect-apply");
  }

  async changeTo(name) {
    await this.press("players");
    await this.hook("player-row").filter({ hasText: name }).click();
  }

  value(hook) {
    return this.hook(hook).getAttribute("data-value");
  }

  /** An attribute of each element that has `hook`. */
  all(hook, name) {
    return this.hook(hook).evaluateAll((all, name) => all.map((one) => one.dataset[name]), name);
  }

  isIn(state) {
    return expect(this.hook("game")).toHaveAttribute("data-state", state);
  }

  reads(text, hook = "message") {
    return expect(this.hook(hook)).toContainText(text);
  }

  sees(hook, value) {
    return expect(this.hook(hook)).toHaveAttribute("data-value", String(value));
  }

  async hasOnRecord(count) {
    await this.open("#/scores");
    await this.sees("played", count);
  }

  async export(button = this.hook("export")) {
    const download = this.page.waitForEvent("download");
    await button.click();
    return readFile(await (await download).path(), "utf8");
  }

  import(...contents) {
    const file = (text) => ({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });
    return this.hook("import").setInputFiles(contents.map(file));
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

/** An export file of mystery games, each found at once. */
export function exportOf(ids, player = "") {
  const records = ids.map((id) => {
    const game = { game: "mystery", min: 1, max: 100, secret: "7", moves: "7" };
    return { id: String(id), player, ended: Date.UTC(2026, 11, 20), ...game };
  });
  return { format: "devinettes", version: 1, records };
}

export const test = base.extend({
  player: async ({ context, page }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
