// A plain static host, as a school's would be: a sub-folder, no rewrites.

import { once } from "node:events";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import compression from "compression";
import express from "express";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));

/** The release build under test. */
export const DIST = resolve(REPOSITORY, process.env.DEVINETTES_DIST ?? "dist");

/** Where the site sits on the host. */
export const FOLDER = "/school/games/";

/**
 * Serves the files of `root` under FOLDER, on the loopback address.
 * @param {string} root
 * @param {object} [options]
 * @param {number} [options.port] A free one by default.
 * @param {boolean} [options.gzip] Off by default: it costs time, and only a measure needs it.
 * @param {express.RequestHandler} [options.intercept] Sees each request first, and may answer it.
 */
export async function startHost(root, { port = 0, gzip = false, intercept } = {}) {
  const app = express();
  if (intercept) app.use(intercept);
  if (gzip) app.use(gzipOnly, compression());
  app.use(FOLDER, express.static(root));

  const server = app.listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${FOLDER}`,
    /** Ends the requests that were left waiting. */
    hangUp: () => server.closeAllConnections(),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * Many hosts have no Brotli, which would flatter the measured sizes.
 * @param {express.Request} request
 * @param {express.Response} _response
 * @param {express.NextFunction} next
 */
function gzipOnly(request, _response, next) {
  if (request.acceptsEncodings("gzip")) request.headers["accept-encoding"] = "gzip";
  next();
}
