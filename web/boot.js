// Runs before the first paint: gives the page its folder, and the app's theme and language.
(() => {
  const LANGUAGES = ["fr", "en"];
  const THEMES = ["light", "dark"];

  /**
   * The choice that the app saved under `key`, if it is one of `choices`.
   * @param {string} key
   * @param {string[]} choices
   */
  function saved(key, choices) {
    try {
      const { data } = JSON.parse(localStorage.getItem(key) ?? "");
      return choices.find((choice) => choice === data);
    } catch {
      // Storage is blocked, or the value is missing or damaged: the app reports what matters.
      return undefined;
    }
  }

  const root = document.documentElement;

  // Some hosts serve `/folder` with no redirect to `/folder/`, and every relative address would miss.
  // Others redirect the other way, so the page is not loaded again.
  const { pathname, search, hash } = location;
  const needsFolder = !("oneFile" in root.dataset);
  if (needsFolder && !/(\/|\/index|\.[a-z]+)$/i.test(pathname)) {
    history.replaceState(null, "", `${location.origin}${pathname}/${search}${hash}`);
  }
  // On a disk, a page may load no module from its folder.
  if (needsFolder && location.protocol === "file:") location.replace(`devinettes.html${hash}`);

  const theme = saved("devinettes.theme", THEMES);
  if (theme) root.dataset.theme = theme;

  const preferred = navigator.languages
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((language) => LANGUAGES.includes(language));
  root.lang = saved("devinettes.language", LANGUAGES) ?? preferred ?? "fr";
})();
