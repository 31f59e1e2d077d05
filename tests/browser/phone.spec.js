// The phone number, with the player guessing.

import { expect, MISSES, SECRET, test } from "./support/player.js";

test("a game is won, and the page holds nothing of the secret before", async ({ player, page }) => {
  await player.phone();
  await player.sees("numbers-left", 100_000_000);
  await player.guess("49 16 78 13");
  expect(await player.all("row", "clue")).toEqual(["20202210"]);
  await player.sees("tries-left", 5);
  await player.sees("numbers-left", 96_240);
  await expect(player.hook("entry")).toHaveValue("");
  expect((await page.content()).replace(/\s|&nbsp;/g, "")).not.toContain(SECRET);

  await player.guess(SECRET);
  await player.isIn("won");
  await player.reads("Bravo, vous avez deviné le numéro de téléphone");
  await player.sees("secret", SECRET);
});

test("a game is lost on the sixth miss, which gets its marks too", async ({ player }) => {
  await player.phone();
  await player.guess(...MISSES);
  await player.isIn("lost");
  await player.reads(`Désolé, le numéro de téléphone à deviner était ${SECRET}`);
  expect((await player.all("row", "clue")).at(-1)).toBe("11111122");
});

test("the counted rule marks and explains a repeated digit its way", async ({ player, page }) => {
  const example = page.locator(".example").getByRole("img");
  await player.open("#/phone");
  await expect(example).toHaveAccessibleName(/^9 mal placé, 9 mal placé/);
  await player.rig(...SECRET);
  await player.press("settings", "rule-counted", "apply");
  await player.guess("88800000");
  expect(await player.all("row", "clue")).toEqual(["22000000"]);
  await expect(page.locator("h1")).toContainText("Règle de Motus");
  await expect(example).toHaveAccessibleName(/^9 mal placé, 9 en trop/);
});

test("a bad entry gets its cause, stays in the field and costs nothing", async ({ player }) => {
  await player.phone();
  const causes = {
    "": "Rien n'est saisi",
    5178421: "7 chiffres",
    517842189: "9 chiffres",
    "+216 51 784 218": "indicatif",
    "5178421x": "« x »",
  };
  for (const [text, cause] of Object.entries(causes)) {
    await player.enter(text);
    await player.reads(cause);
    await expect(player.hook("entry")).toHaveValue(text);
  }
  await player.sees("tries-left", 6);
});

test("a repeated guess costs a try, and is said to be repeated", async ({ player }) => {
  await player.phone();
  await player.guess(MISSES[0], MISSES[0]);
  await player.reads("déjà proposé");
  await player.sees("tries-left", 4);
});

test("giving up asks first, and counts as lost", async ({ player }) => {
  await player.phone();
  await player.guess(MISSES[0]);
  await player.press("new-game");
  await player.button("Annuler").click();
  await expect(player.hook("entry")).toBeFocused();
  await expect(player.hook("row")).toHaveCount(1);
  await player.press("settings", "rule-counted", "apply", "confirm");
  await expect(player.hook("row")).toHaveCount(0);
  await player.hasOnRecord(1);
  await expect(player.page.getByText("Perdu")).toBeVisible();
});

test("a hint gives a fact, then a guess, and marks the record", async ({ player }) => {
  await player.phone();
  await player.guess(MISSES[0]);
  await player.press("hint");
  await player.reads(/ne peut|ne contient|pas encore essayé/);
  await expect(player.hook("suggestion")).toHaveCount(0);
  await player.press("hint", "suggestion");
  await expect(player.hook("entry")).toHaveValue(await player.value("suggestion"));
  await player.page.keyboard.press("Enter");
  await expect(player.hook("suggestion")).toHaveCount(0);
  await player.guess(SECRET);
  await player.hasOnRecord(1);
  await expect(player.page.getByText("Trouvé en 3 essais, avec aide")).toBeVisible();
});

test("pencil marks show what each place can hold, and mark the record", async ({ player }) => {
  await player.phone();
  await player.guess("51784281");
  await player.button("Crayon").click();
  const marks = player.page.locator(".pencil");
  await expect(marks).toHaveText(["5", "1", "7", "8", "4", "2", /^[^8]+$/, /^[^1]+$/]);
  await player.guess(SECRET);
  await player.hasOnRecord(1);
  await expect(player.page.getByText("avec aide")).toBeVisible();
});

test("a finished game is reviewed guess by guess", async ({ player }) => {
  await player.phone();
  await player.guess(MISSES[0], MISSES[0], SECRET);
  expect(await player.all("review-row", "left")).toEqual(["96240", "96240", "1"]);
  await expect(player.hook("review-row").nth(1)).toContainText(/Essai inutile.*ligne.1/);
  await expect(player.hook("review-row").nth(2)).toContainText("Coup de chance");
});

for (const secret of ["0912", "0912345678"]) {
  test(`a strict game of ${secret.length} digits has counts and hints`, async ({ player }) => {
    await player.open("#/phone");
    await player.press("settings");
    await player.choose("Nombre de chiffres", String(secret.length));
    await player.choose("Nombre d'essais", "3");
    await player.page.getByLabel("Mode strict").check();
    await player.rig(...secret);
    await player.press("apply");
    await player.sees("numbers-left", 10 ** secret.length);

    await player.guess("0".repeat(secret.length));
    await player.enter("1".repeat(secret.length));
    await player.reads("D'après la ligne 1, le 0 est en 1re position");
    await player.sees("tries-left", 2);
    await player.press("hint", "hint");
    expect(await player.value("suggestion")).toMatch(new RegExp(`^0[1-9]{${secret.length - 1}}$`));
    await player.guess(secret);
    await expect(player.hook("review-row")).toHaveCount(2);
  });
}
