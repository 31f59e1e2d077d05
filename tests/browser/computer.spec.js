// Both games in which the computer guesses.

import { expect, SECRET, test } from "./support/player.js";

function marks(rule, secret, guess) {
  const spare = [...secret].filter((digit, place) => rule === "bac" || digit !== guess[place]);
  const mark = (digit, place) => {
    if (digit === secret[place]) return 1;
    if (!spare.includes(digit)) return 0;
    if (rule === "counted") spare.splice(spare.indexOf(digit), 1);
    return 2;
  };
  return [...guess].map(mark).join("");
}

for (const rule of ["bac", "counted"]) {
  test(`the computer finds a phone number under the ${rule} rule`, async ({ player }) => {
    await player.open("#/phone/computer");
    await player.press("settings", `rule-${rule}`, "apply", "start");
    while (await player.hook("proposal").isVisible()) {
      await player.guess(marks(rule, SECRET, await player.value("proposal")));
    }
    await player.isIn("won");
    await player.sees("secret", SECRET);
    await player.hasOnRecord(0);
  });
}

test("marks can be tapped on the tiles", async ({ player }) => {
  await player.open("#/phone/computer");
  await player.press("start");
  const tiles = player.hook("proposal").getByRole("button");
  for (const place of [0, 2, 2, 7, 7, 7]) await tiles.nth(place).click();
  await player.page.keyboard.press("Enter");
  await expect(player.hook("row")).toHaveAttribute("data-clue", "10200000");
});

test("marks that no number fits name their rows, and can be taken back", async ({ player }) => {
  await player.open("#/phone/computer");
  await player.press("start");
  await player.enter("00000003");
  await player.reads("3 n'est pas une note");
  await player.guess("00000000");
  const proposal = await player.value("proposal");
  await player.guess("00000000");
  await player.isIn("contradiction");
  await player.reads("lignes 1 et 2");
  await player.reload();
  await player.press("take-back");
  await player.sees("proposal", proposal);
});

test("the computer halves its way to a number, from the keyboard", async ({ player, page }) => {
  await player.open("#/mystery/computer");
  await player.reads("Appuyez sur Entrée quand vous avez choisi un nombre…");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await player.reads("Je tente ma chance… 50 !");
  await page.keyboard.type("231");
  await player.reads("L'ordinateur a trouvé en 3 coups !");
  expect(await player.all("row", "guess")).toEqual(["50", "25", "37"]);
  expect(await player.all("row", "clue")).toEqual(["lower", "higher", "found"]);
  await player.press("new-game");
  await player.isIn("setup");
});

test("cheating names the answers in conflict, or the bound", async ({ player }) => {
  await player.open("#/mystery/computer");
  await player.options({ min: "-3", max: "0" });
  await player.press("start");
  await player.sees("proposal", -2);
  await player.press("answer-lower", "answer-higher");
  await player.isIn("contradiction");
  await player.reads("plus petit que -2 et plus grand que -3");
  await player.press("take-back", "answer-lower");
  await player.reads("plus petit que -3, alors que le minimum est -3");
  await player.press("take-back", "take-back");
  await player.sees("proposal", -2);
});
