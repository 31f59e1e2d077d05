// Shows the page that the release step drew for this address, until the app runs.
(() => {
  const root = document.documentElement;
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

  function showPage() {
    const route = isNewcomer() ? CSS.escape(location.hash || "#/") : "none";
    const template =
      document.querySelector(`template[data-route="${route}"][lang="${root.lang}"]`) ??
      document.querySelector("template#loading");
    const page = /** @type {HTMLTemplateElement} */ (template).content.cloneNode(true);
    document.getElementById("app")?.replaceChildren(page);
    delete root.dataset.choosing;
    if (top === self || document.hasFocus())
      document.getElementById("entry")?.focus({ preventScroll: true });
  }

  root.dataset.choosing = "";
  document.addEventListener("readystatechange", showPage, { once: true });
  addEventListener("hashchange", () => {
    if (!document.querySelector("[data-drawn], .loading")) return;
    showPage();
    scrollTo(0, 0);
  });

  // The app opens each page at its top, but the player may have begun to read this one.
  addEventListener("scroll", () => {
    if (document.querySelector("[data-drawn]")) scrolled = scrollY;
  });
  addEventListener("devinettes:started", () => scrolled > 0 && scrollTo(0, scrolled));
})();
