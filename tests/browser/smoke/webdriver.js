// The few W3C WebDriver commands that the smoke test needs. Playwright drives only its own builds
// of Firefox and WebKit, and the point here is the ones that people have.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const PATIENCE_MS = 30_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const ENTER = "\uE007";

/** @typedef {Awaited<ReturnType<typeof openBrowser>>} Browser */

/**
 * Repeats `check` until it no longer throws.
 * @param {() => unknown} check
 * @param {number} timeout In milliseconds.
 */
export function eventually(check, timeout = PATIENCE_MS) {
  return expect(check).toPass({ timeout });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts a driver, and its browser with an empty profile.
 * @param {string} program
 * @param {object} capabilities
 */
export async function openBrowser(program, capabilities) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async function send(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await eventually(() => send("GET", "/status"));
  const alwaysMatch = { ...capabilities, timeouts: { implicit: PATIENCE_MS } };
  const opened = await send("POST", "/session", { capabilities: { alwaysMatch } });
  const session = `/session/${opened.sessionId}`;

  /** @param {string} hook */
  async function element(hook) {
    const selector = { using: "css selector", value: `[data-testid="${hook}"]` };
    return `${session}/element/${(await send("POST", `${session}/element`, selector))[ELEMENT]}`;
  }

  /** @param {string} script The body of a function, whose result is returned. */
  const run = (script) => send("POST", `${session}/execute/sync`, { script, args: [] });

  return {
    /** @type {string} */
    version: opened.capabilities.browserVersion,
    run,

    /**
     * Loads the page anew, which a change of fragment alone would not do.
     * @param {string} address
     */
    async visit(address) {
      for (const url of ["about:blank", address]) await send("POST", `${session}/url`, { url });
    },

    /** @param {string} hook */
    click: async (hook) => send("POST", `${await element(hook)}/click`, {}),

    /** @type {(hook: string, text: string) => Promise<void>} */
    type: async (hook, text) => send("POST", `${await element(hook)}/value`, { text }),

    /** @param {string} text Typed wherever the focus is. */
    async press(text) {
      const focused = (await send("GET", `${session}/element/active`))[ELEMENT];
      await send("POST", `${session}/element/${focused}/value`, { text });
    },

    /**
     * The `data-*` attributes of each element that has this hook now.
     * @param {string} hook
     * @returns {Promise<Record<string, string>[]>}
     */
    data: (hook) =>
      run(
        `return [...document.querySelectorAll('[data-testid="${hook}"]')]
          .map((element) => ({ ...element.dataset }))`,
      ),

    async close() {
      await send("DELETE", session);
      driver.kill();
    },
  };
}
