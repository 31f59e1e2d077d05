// Shows the page that the release step drew for this address, until the app takes its place.
(() => {
  const drawn = /** @type {HTMLElement} */ (document.getElementById("drawn"));
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  /** @type {NodeListOf<HTMLElement>} */
  const pages = document.querySelectorAll(`[data-paths]:lang(${document.documentElement.lang})`);
  /** @type {HTMLInputElement | undefined} The field in which Enter was pressed. */
  let confirmed;
  /** @type {Element | null} The last button pressed, if only the app can answer it. */
  let pressed = null;
  /** The app opens each page at its top, but the player may have begun to read this one. */
  let scrolled = 0;

  /** Only a newcomer is shown a drawn page. Anyone else may have a game or options that it lacks. */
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

  /**
   * Notes that `field` was submitted, and locks it so that later keys are not added to its text.
   * @param {HTMLInputElement | null} field
   */
  function confirm(field) {
    if (!field?.value.trim() || field.id === "entry") return;
    confirmed = field;
    field.readOnly = true;
    drawn.querySelector("[data-drawn]")?.setAttribute("aria-busy", "true");
  }

  /** A page that is not drawn ahead needs both parts of the app, so they are downloaded together. */
  function preloadSecondPart() {
    /** @type {HTMLMetaElement | null} */
    const addresses = document.querySelector("html:not([data-one-file]) [data-second-part]");
    if (!addresses) return;
    for (const href of [addresses.dataset.secondPart, addresses.dataset.sharedPart]) {
      const preload = { rel: "preload", as: "fetch", crossOrigin: "", href };
      document.head.append(Object.assign(document.createElement("link"), preload));
    }
  }

  function showPage() {
    // A messenger may have encoded the link or added `?fbclid=…`, and a sentence may end it with `.`.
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
   * The element of the app that matches one of the drawn page. There may be none, for example when
   * a damaged link has opened the home page.
   * @template {Element} Kind
   * @param {Kind} element
   */
  function inApp(element) {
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
      const live = inApp(field);
      live?.setRangeText(field.value);
      live?.setSelectionRange(field.selectionStart, field.selectionEnd);
      if (field.value) live?.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }
    for (const fold of drawn.querySelectorAll("details[open]")) {
      inApp(fold)?.setAttribute("open", "");
    }
    const entered = confirmed && inApp(confirmed);
    const button = pressed && inApp(pressed);

    // The focus moves before its old element goes, so that a phone's keyboard stays open.
    drawn.className = "leaving";
    const wasFocused = activeElement && drawn.contains(activeElement) && inApp(activeElement);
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
  // The app sends this once it has drawn its page. Yew may have put off some work with a timer. The
  // hand-over waits for that timer, so that the app draws the player's keys in the same frame.
  addEventListener("devinettes:started", () => {
    if (drawn.firstChild) queueMicrotask(() => setTimeout(handOver));
    else dispatchEvent(new Event("devinettes:shown"));
  });
})();
