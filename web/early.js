// Until the app runs: shows the page that the release step drew for this address, and keeps the
// keys typed on it. The app then gets those keys as they came, so no rule of a game is here.
(() => {
  const root = document.documentElement;
  const waiting = new AbortController();
  /** @type {string[]} Characters, "Backspace" and "Enter". */
  let keys = [];
  let scrolled = 0;

  /** @type {<K extends keyof WindowEventMap>(type: K, act: (event: WindowEventMap[K]) => void) => void} */
  const on = (type, act) => addEventListener(type, act, { capture: true, signal: waiting.signal });
  const entry = () => /** @type {HTMLInputElement | null} */ (document.getElementById("entry"));

  /** The pages are a newcomer's: anyone else may have a game, or options, that they do not show. */
  function isNewcomer() {
    try {
      return !Object.keys(localStorage).some((key) =>
        /^devinettes\.(?!theme$|language$)/.test(key),
      );
    } catch {
      return true;
    }
  }

  function showPage() {
    const route = isNewcomer() ? CSS.escape(location.hash || "#/") : "none";
    const template =
      document.querySelector(`template[data-route="${route}"][lang="${root.lang}"]`) ??
      document.querySelector("template#loading");
    const page = /** @type {HTMLTemplateElement} */ (template).content.cloneNode(true);
    document.getElementById("app")?.replaceChildren(page);
    delete root.dataset.choosing;
    keys = [];
    if (top === self || document.hasFocus()) entry()?.focus({ preventScroll: true });
  }

  /** @param {string[]} pressed */
  function keep(...pressed) {
    keys.push(...pressed);
    const rows = document.querySelectorAll("[data-drawn] .rows .tiles");
    const lines = [""];
    for (const key of keys) {
      const line = lines.pop() ?? "";
      if (key === "Enter") lines.push(line, "");
      else lines.push(key === "Backspace" ? line.slice(0, -1) : line + key);
    }
    rows.forEach((row, index) => {
      row.querySelectorAll(".tile").forEach((tile, place) => {
        tile.textContent = lines[index]?.[place] ?? "";
      });
    });
    const field = entry();
    if (field && rows.length > 0) field.value = lines[lines.length - 1];
  }

  /**
   * The app may have drawn its own page and not be listening yet: it gets these keys later too.
   * @param {Event} event
   * @param {string | undefined} key
   */
  function take(event, key) {
    if (!key || !entry()) return;
    event.preventDefault();
    event.stopPropagation();
    keep(key);
  }

  on("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    // The number row gives digits on AZERTY too.
    const key = (!event.shiftKey && event.code.match(/^Digit(\d)$/)?.[1]) || event.key;
    if (key === "Enter" && (event.repeat || target.closest("a, button, summary"))) return;
    take(event, key.match(/^(\d|Backspace|Enter)$/)?.[0]);
  });
  // A paste, or whatever else the browser writes in the field, replaces the line.
  on("input", (event) => {
    if (event.target !== entry()) return;
    event.stopPropagation();
    keys.length = keys.lastIndexOf("Enter") + 1;
    keep(.../** @type {HTMLInputElement} */ (event.target).value);
  });
  on("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest(".keys button");
    if (!button) return;
    const command = button.matches("[data-look=main]") ? "Enter" : "Backspace";
    take(event, button.textContent?.match(/^\d/)?.[0] ?? command);
    entry()?.focus({ preventScroll: true });
  });
  on("scroll", () => {
    if (document.querySelector("[data-drawn]")) scrolled = scrollY;
  });
  on("hashchange", () => {
    if (!document.querySelector("[data-drawn], .loading")) return;
    showPage();
    scrollTo(0, 0);
  });

  root.dataset.choosing = "";
  document.addEventListener("readystatechange", showPage, { once: true });
  // The app sends this once it listens to the keyboard, having scrolled to the top.
  addEventListener("devinettes:started", () => {
    waiting.abort();
    if (scrolled > 0) scrollTo(0, scrolled);
    queueMicrotask(() => {
      for (const key of keys) {
        entry()?.dispatchEvent(
          new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }),
        );
      }
    });
  });
})();
