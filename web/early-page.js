// Shows the page that the release step drew for this address, until the app takes its place.
(() => {
  const drawn = /** @type {HTMLElement} */ (document.getElementById("drawn"));
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  /** @type {NodeListOf<HTMLElement>} */
  const pages = document.querySelectorAll(`[data-paths]:lang(${document.documentElement.lang})`);
  /** @type {HTMLInputElement | undefined} The field in which Enter was pressed. */
  let confirmed;
  /** @type {Element | null} A button that only the app can answer, if nothing came after it. */
  let pressed = null;
  /** The app opens each page at its top, but the player may have begun to read this one. */
  let scrolled = 0;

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

  /** @param {Element | null | undefined} element */
  function focus(element) {
    // In a frame, the site leaves the focus alone until it is touched.
    if (element instanceof HTMLElement && (top === self || document.hasFocus())) {
      element.focus({ preventScroll: true });
    }
  }

  /** @param {HTMLInputElement | null} field What is typed next is not part of it. */
  function confirm(field) {
    if (!field?.value.trim() || field.id === "entry") return;
    confirmed = field;
    field.readOnly = true;
    drawn.querySelector("[data-drawn]")?.setAttribute("aria-busy", "true");
  }

  /** A page that is not drawn ahead needs both parts of the app, so they are downloaded together. */
  function preloadSecondPart() {
    const href = document.querySelector("[data-second-part]")?.getAttribute("data-second-part");
    if (!href || href.startsWith("data:")) return;
    const preload = { rel: "preload", as: "fetch", crossOrigin: "", href };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }

  function showPage() {
    // Less what a messenger or a sentence does to a link.
    const path = location.hash.replace(/%2f/gi, "/").replace(/^\W+|\W*([?&].*)?$/g, "");
    const pageOfPath = Array.from(pages).find(({ dataset }) =>
      RegExp(`^${dataset.paths}$`, "i").test(path),
    );
    if (!pageOfPath) preloadSecondPart();
    const page = isNewcomer() ? pageOfPath : undefined;
    drawn.innerHTML = page?.textContent ?? "";
    app.innerHTML = page ? "" : (document.getElementById("loading")?.innerHTML ?? "");
    confirmed = undefined;
    pressed = null;
    focus(drawn.querySelector("main [data-focus]"));
  }

  /**
   * The app's own element for one of the drawn page. It may have none: a damaged link opens the
   * home page.
   * @template {Element} Kind
   * @param {Kind} element
   */
  function twin(element) {
    const name = ["id", "href"].find((name) => element.hasAttribute(name));
    const own = name ? `[${name}="${element.getAttribute(name)}"]` : element.localName;
    const selector = `:is(.bar, main) ${own}`;
    const index = Array.from(drawn.querySelectorAll(selector)).indexOf(element);
    return /** @type {Kind | undefined} */ (app.querySelectorAll(selector)[index]);
  }

  /** Gives the app's page what the player has done on the drawn one, in a single step. */
  function handOver() {
    const { activeElement } = document;
    /** @type {NodeListOf<HTMLInputElement>} */
    const fields = drawn.querySelectorAll("input[type=text]:not(#entry)");
    for (const field of fields) {
      const live = twin(field);
      live?.setRangeText(field.value);
      live?.setSelectionRange(field.selectionStart, field.selectionEnd);
      if (field.value) live?.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }
    for (const fold of drawn.querySelectorAll("details[open]")) {
      twin(fold)?.setAttribute("open", "");
    }
    const [entered, button] = [confirmed && twin(confirmed), pressed && twin(pressed)];

    // The focus moves before its old element goes, so that a phone's keyboard stays open.
    drawn.className = "leaving";
    const wasFocused = activeElement && drawn.contains(activeElement) && twin(activeElement);
    focus(wasFocused || app.querySelector("main [data-focus]"));
    drawn.remove();
    const enter = { key: "Enter", bubbles: true, cancelable: true };
    if (entered) entered.dispatchEvent(new KeyboardEvent("keydown", enter));
    if (scrolled > 0) scrollTo(0, scrolled);
    dispatchEvent(new Event("devinettes:shown"));
    if (button instanceof HTMLElement) button.click();
  }

  showPage();
  addEventListener("hashchange", () => {
    if (app.querySelector("main:not(.loading)")) return;
    showPage();
    scrollTo(0, 0);
  });

  const forgetPress = () => {
    pressed = null;
  };
  addEventListener("keydown", forgetPress, true);
  drawn.addEventListener("submit", (event) => event.preventDefault());
  drawn.addEventListener("keydown", ({ key, isComposing, target }) => {
    if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) confirm(target);
  });
  drawn.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    pressed = button?.closest(".bar, .title") ? button : null;
    confirm(button?.form?.querySelector("input") ?? null);
  });

  addEventListener("scroll", () => {
    if (!app.firstChild) scrolled = scrollY;
  });
  // The app sends this once it has drawn its page. It may have work left, on a timer that must come
  // first: what is handed over is then drawn in the same frame.
  addEventListener("devinettes:started", () => {
    if (drawn.firstChild) queueMicrotask(() => setTimeout(handOver));
    else dispatchEvent(new Event("devinettes:shown"));
  });
})();
