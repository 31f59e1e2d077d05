// An exercise's editor and its saved program. No test here starts Python.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./support/host.js";
import { test as base, expect } from "./support/player.js";
import { Programmer, pythonFile } from "./support/python.js";

const test = base.extend({ pupil: ({ player }, use) => use(new Programmer(player.page)) });
const file = (name, bytes) => ({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });

test("a program is its player's, follows in another tab, and comes back after a reload", async ({
  context,
  pupil,
}) => {
  await pupil.openExercise("mystery");
  await expect(pupil.hook("program")).toHaveValue(pythonFile("starters/mystere.py"));
  const otherTab = new Programmer(await context.newPage());
  await otherTab.openExercise("mystery");

  await pupil.hook("program").fill("");
  await pupil.hook("program").pressSequentially("if a:\nb()");
  await expect(otherTab.hook("program")).toHaveValue("if a:\n    b()");
  await pupil.reload();
  await expect(pupil.hook("program")).toHaveValue("if a:\n    b()");

  await pupil.rename("Zoé", "add-player");
  await expect(pupil.hook("program")).toHaveValue(pythonFile("starters/mystere.py"));
});

test("what a file or a fresh start replaces is one press away", async ({ page, pupil }) => {
  await pupil.openExercise("phone");
  await pupil.hook("program").fill("mine");
  await pupil.hook("open-program").setInputFiles(file("a.py", "\uFEFF# numéro\r\npass\r\n"));
  await expect(pupil.hook("program")).toHaveValue("# numéro\npass\n");
  expect(await pupil.export(pupil.hook("save-program"))).toBe("# numéro\npass\n");
  await pupil.button(/l'autre version/).click();
  await expect(pupil.hook("program")).toHaveValue("mine");

  await pupil.button("Recommencer").click();
  await expect(pupil.hook("program")).toHaveValue(pythonFile("starters/telephone.py"));
  await pupil.button(/l'autre version/).click();
  await expect(pupil.hook("program")).toHaveValue("mine");

  for (const [bytes, cause] of [
    [[0x23, 0xe9], "UTF-8"],
    ["a".repeat(50_001), "trop long"],
  ]) {
    await pupil.hook("open-program").setInputFiles(file("a.py", bytes));
    await expect(page.locator("main").getByRole("alert")).toContainText(cause);
  }
  await expect(pupil.hook("program")).toHaveValue("mine");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the editor, its keys and Check fit above the keyboard", async ({ page, pupil }) => {
    await pupil.openExercise("phone");
    await pupil.hook("program").fill("");
    await page.setViewportSize({ width: 360, height: 340 });
    for (const name of ["Décaler à droite", "(", ")", ":"]) await pupil.button(name).tap();
    await page.keyboard.insertText("’");
    await expect(pupil.hook("program")).toHaveValue("    ():'");
    await expect(pupil.hook("program")).toBeFocused();
    await expect(pupil.button(":")).toBeInViewport({ ratio: 1 });
    await expect(pupil.hook("check-program")).toBeInViewport({ ratio: 1 });
  });
});

test("the one file has no Python and says so, but has the steps and the editor", async ({
  page,
  pupil,
}) => {
  await pupil.open(`${pathToFileURL(join(DIST, "devinettes.html"))}#/exercises/phone`);
  await pupil.pythonIs("absent");
  await pupil.isTold("Thonny");
  await expect(pupil.hook("step")).toHaveCount(6);
  await pupil.hook("program").fill("def f(): pass");
  await expect(page.locator(".token.keyword").first()).toHaveText("def");
  expect(await pupil.export(pupil.hook("save-program"))).toBe("def f(): pass");
});

test("a site that was built with nothing fetched has a plain editor", async ({ page, pupil }) => {
  await page
    .context()
    .route(/editor-library\.js|runtime\.json/, (route) => route.fulfill({ status: 404 }));
  await pupil.openExercise("phone");
  await pupil.pythonIs("absent");
  await pupil.hook("program").fill("kept");
  await pupil.reload();
  await expect(pupil.hook("program")).toHaveValue("kept");
});
