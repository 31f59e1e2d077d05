// A pupil on an exercise's page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./host.js";
import { expect, Player } from "./player.js";

/** Python starts in seconds, but much later on a busy machine. */
const PATIENCE = { timeout: 60_000 };

export const pythonFile = (path) => readFileSync(join(REPOSITORY, "python", path), "utf8");

export class Programmer extends Player {
  async openExercise(name) {
    await this.open(`#/exercises/${name}`);
    await expect(this.hook("program")).toBeVisible();
  }

  pythonIs(state) {
    return expect(this.hook("python")).toHaveAttribute("data-state", state, PATIENCE);
  }

  /** Returns each step's result, by the step's name. */
  async check(program) {
    await this.hook("program").fill(program);
    await this.press("check-program");
    await this.pythonIs("ready");
    const names = await this.all("step", "name");
    const results = await this.all("step", "result");
    return Object.fromEntries(names.map((name, index) => [name, results[index]]));
  }

  async run(program, ...answers) {
    await this.hook("program").fill(program);
    await this.press("run-program");
    for (const answer of answers) {
      await this.hook("console-entry").fill(answer, PATIENCE);
      await this.page.keyboard.press("Enter");
    }
  }

  /** Waits for `text` in the panel that shows what a press has given. */
  isTold(text) {
    return expect(this.page.locator(".python-results")).toContainText(text, PATIENCE);
  }
}
