// A camera: a QR decoder that shares no code with the site.

import jsQR from "jsqr";
import { PNG } from "pngjs";

/** @import { Locator } from "@playwright/test" */

/**
 * What a camera reads in a screenshot of `picture`.
 * @param {Locator} picture
 */
export async function scan(picture) {
  const { data, width, height } = PNG.sync.read(await picture.screenshot());
  const read = jsQR(new Uint8ClampedArray(data), width, height, {
    inversionAttempts: "dontInvert",
  });
  return { link: read?.data, version: read?.version };
}
