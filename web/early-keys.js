// Keeps and shows the keys pressed on the drawn board, until the app runs. The app then gets them
// as they came, so no rule of a game is here.
(() => {
  /** @typedef {{ key: string, button?: number }} Press `button` is its place on the keypad. */

  const waiting = new AbortController();
  /** @type {Press[]} */
  let presses = [];
  /** @type {HTMLElement | undefined} The button of the keypad that is held down. */
  let held;

  /** @type {<K extends keyof WindowEventMap>(type: K, act: (event: WindowEventMap[K]) => void) => void} */
  const on = (type, act) => addEventListener(type, act, { capture: true, signal: waiting.signal });
  /** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
  const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
  const entry = () => /** @type {HTMLInputElement | null} */ (document.getElementById("entry"));

  /** Writes what has been typed on the drawn board, with a row for each Enter. */
  function showPresses() {
    const lines = [""];
    for (const { key } of presses) {
      const line = lines.pop() ?? "";
      if (key === "Enter") lines.push(line, "");
      else lines.push(key === "Backspace" ? line.slice(0, -1) : line + key);
    }
    for (const [row, tiles] of all("[data-drawn] .rows .tiles").entries()) {
      for (const [place, tile] of all(".tile", tiles).entries()) {
        tile.textContent = lines[row]?.[place] ?? "";
        tile.closest("button")?.toggleAttribute("aria-current", place === lines[row]?.length);
      }
    }
    const field = entry();
    if (field?.closest("[data-drawn]")) field.value = lines[lines.length - 1];
  }

  /**
   * Keeps a press from the app too, which draws its own page a moment before it listens.
   * @param {Event} event
   * @param {Press[]} more
   */
  function keep(event, ...more) {
    event.preventDefault();
    event.stopPropagation();
    presses.push(...more);
    showPresses();
  }

  /** @param {MouseEvent} event */
  function keepIfOnKeypad(event) {
    const buttons = all(".keys button");
    const button = buttons.find((one) => one.contains(/** @type {Node} */ (event.target)));
    if (!button || event.button !== 0) return undefined;
    const command = button.dataset.look === "main" ? "Enter" : "Backspace";
    keep(event, { key: button.textContent?.[0] ?? command, button: buttons.indexOf(button) });
    return button;
  }

  on("keydown", (event) => {
    if (!entry() || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    // The number row gives digits on AZERTY too.
    const key = (!event.shiftKey && event.code.match(/^Digit(\d)$/)?.[1]) || event.key;
    const isTaken = /** @type {Element} */ (event.target).closest("a, button, summary");
    if (key === "Enter" && (event.repeat || isTaken)) return;
    if (/^(\d|Backspace|Enter)$/.test(key)) keep(event, { key });
  });
  // A paste, or whatever else the browser writes in the field, replaces the line.
  on("input", (event) => {
    const field = entry();
    if (!field || event.target !== field) return;
    presses.length = presses.map(({ key }) => key).lastIndexOf("Enter") + 1;
    keep(event, ...Array.from(field.value, (key) => ({ key })));
  });
  // A button counts as it goes down, since the app may replace it before it comes up.
  on("mousedown", (event) => {
    held = keepIfOnKeypad(event);
  });
  addEventListener(
    "click",
    (event) => {
      if (!event.isTrusted && waiting.signal.aborted) return;
      if (held?.contains(/** @type {Node} */ (event.target))) event.stopPropagation();
      else if (!waiting.signal.aborted) keepIfOnKeypad(event);
      held = undefined;
    },
    true,
  );
  on("hashchange", () => {
    presses = [];
  });

  function handOver() {
    waiting.abort();
    for (const { key, button } of presses) {
      const keydown = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
      if (button === undefined) entry()?.dispatchEvent(keydown);
      else all(".keys button")[button]?.click();
    }
  }

  // The app sends this once it listens to the keyboard. The microtask lets it end its own work.
  addEventListener("devinettes:started", () => queueMicrotask(handOver));
})();
