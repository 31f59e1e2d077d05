// Shows the player's keys on the drawn board until the app runs, then sends the app the same keys.
// It knows about rows and tiles, but nothing of a game's rules.
(() => {
  const drawn = /** @type {HTMLElement} */ (document.getElementById("drawn"));
  /** The rows that were entered, then the one being written. */
  let rows = [""];
  /** Whether the last key was an Enter on a row of the wrong length. The app will explain it. */
  let isRefused = false;
  /** Whether the button that is being clicked has counted already. */
  let hasCounted = false;
  /** @type {{ finger: number, button: HTMLElement }[]} The keys being touched, earliest first. */
  let touched = [];

  /** @type {(selector: string, within?: Element) => HTMLElement[]} */
  const all = (selector, within = drawn) => Array.from(within.querySelectorAll(selector));
  const entry = () => /** @type {HTMLInputElement | undefined} */ (all("#entry")[0]);
  const draft = () => all(".draft")[0];
  const board = () => all(".rows .tiles").map((row) => all(".tile", row));
  const written = () => rows[rows.length - 1];
  /** How many tiles of the row being written are blank. Negative if it has too many digits. */
  const blanks = () => (board()[rows.length - 1]?.length ?? Number.NaN) - written().length;

  /** @param {string} text The row being written, from now on. */
  function write(text) {
    rows[rows.length - 1] = text;
    isRefused = false;
    for (const [row, tiles] of board().entries()) {
      for (const [place, tile] of tiles.entries()) {
        tile.textContent = rows[row]?.[place] ?? "";
        tile.closest("button")?.toggleAttribute("aria-current", place === rows[row]?.length);
      }
    }
    draft().toggleAttribute("data-overflows", blanks() < 0);
    const field = entry();
    if (field) field.value = text;
  }

  /** @param {string} key */
  function press(key) {
    if (key !== "Enter")
      return write(key === "Backspace" ? written().slice(0, -1) : written() + key);
    if (blanks() === 0) {
      // The next empty row takes the digits, above the one that holds the entry and the focus.
      draft().before(draft().nextElementSibling ?? "");
      rows.push("");
      write("");
    } else isRefused = written() !== "";
  }

  /** @type {(event: Event) => HTMLElement | null} */
  const keyUnder = (event) => /** @type {Element} */ (event.target).closest(".keys button");

  /** @param {HTMLElement} button One of the keypad's. */
  function pressButton(button) {
    const digit = button.textContent?.[0];
    if (!digit) press(button.dataset.look === "main" ? "Enter" : "Backspace");
    else if (blanks() > 0) press(digit);
  }

  /** @param {MouseEvent} event */
  function pressIfOnKeypad(event) {
    const button = keyUnder(event);
    if (!button || event.button !== 0) return false;
    // The entry keeps the focus.
    event.preventDefault();
    pressButton(button);
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!entry() || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    // The number row gives digits on AZERTY too.
    const key = (!event.shiftKey && event.code.match(/^Digit(\d)$/)?.[1]) || event.key;
    const isTaken = /** @type {Element} */ (event.target).closest("a, button, summary");
    if (!/^(\d|Backspace|Enter)$/.test(key) || (key === "Enter" && isTaken)) return;
    event.preventDefault();
    // The app starts listening a moment before it is shown, and must not get this key twice.
    event.stopPropagation();
    if (!event.repeat || key === "Backspace") press(key);
  }

  function handOver() {
    removeEventListener("keydown", onKey, true);
    const keys = rows.flatMap((row) => [...row, "Enter"]);
    for (const key of isRefused ? keys : keys.slice(0, -1)) {
      const keydown = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
      document.getElementById("entry")?.dispatchEvent(keydown);
    }
  }

  addEventListener("keydown", onKey, true);
  // A paste, or whatever else the browser writes in the field.
  drawn.addEventListener("input", ({ target }) => {
    const field = entry();
    if (target === field) write(field.value.replace(/\D/g, ""));
  });
  // A button counts as it goes down, since the app may replace it before it comes up.
  drawn.addEventListener("mousedown", (event) => {
    hasCounted = pressIfOnKeypad(event);
  });
  drawn.addEventListener("click", (event) => {
    if (!hasCounted) pressIfOnKeypad(event);
    hasCounted = false;
  });
  // Two thumbs that overlap give no click, so touches are counted here, and their clicks prevented.
  drawn.addEventListener("pointerdown", (event) => {
    const button = keyUnder(event);
    if (button && event.pointerType === "touch") touched.push({ finger: event.pointerId, button });
  });
  drawn.addEventListener("pointerup", ({ pointerId }) => {
    // A finger that came down earlier counts first, even if it is still down.
    const count = touched.findIndex(({ finger }) => finger === pointerId) + 1;
    for (const { button } of touched.splice(0, count)) pressButton(button);
  });
  drawn.addEventListener("pointercancel", ({ pointerId }) => {
    touched = touched.filter(({ finger }) => finger !== pointerId);
  });
  drawn.addEventListener("touchend", (event) => {
    if (keyUnder(event) && event.cancelable) event.preventDefault();
  });
  addEventListener("hashchange", () => {
    rows = [""];
  });
  // From early-page.js, once the app's page has taken the drawn one's place.
  addEventListener("devinettes:shown", handOver);
})();
