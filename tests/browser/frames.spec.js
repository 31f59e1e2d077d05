// The site in a frame, low on a school's course page.

import { expect } from "@playwright/test";
import { test } from "./support/deployment.js";
import { Player } from "./support/player.js";

test.use({ serviceWorkers: "block" });

/** Opens a long page whose first field has the focus, and returns the site's frame in it. */
async function openCourse(page, site, route, attributes) {
  const course = `<!doctype html><input autofocus><div style="height: 3000px"></div>
    <iframe src="${site.url}${route}" width="400" height="700" ${attributes}></iframe>`;
  site.intercept = (request, response, next) =>
    request.path === "/course" ? response.send(course) : next();
  await page.goto("/course");
  const frame = page.frames()[1];
  await expect(frame.getByTestId("game")).toBeVisible();
  return frame;
}

for (const [kind, attributes] of [
  ["a frame", ""],
  ["a sandbox without forms", 'sandbox="allow-scripts allow-same-origin"'],
]) {
  test(`in ${kind}, the site waits to be touched, then plays`, async ({ page, site }) => {
    const frame = await openCourse(page, site, "#/mystery", attributes);
    await page.keyboard.type("12", { delay: 50 });
    await expect(page.locator("input")).toBeFocused();
    await expect(page.locator("input")).toHaveValue("12");
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await page.locator("iframe").scrollIntoViewIfNeeded();
    const player = new Player(frame);
    await player.options({ min: "7", max: "9", limit: "2" });
    await player.sees("tries-left", 2);
    await page.keyboard.type("8\n");
    await expect(player.hook("row")).toHaveAttribute("data-guess", "8");
  });
}
