// Runs before the first paint. Corrects the page's address, and sets the theme and the language.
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

  const { origin, protocol, pathname, search, hash } = location;
  if (protocol !== "file:") {
    // Some hosts serve `/folder` without redirecting to `/folder/`, and every relative address would
    // then be wrong. The slash is added without a reload, since other hosts would remove it again.
    const isFolder = !(
      "oneFile" in root.dataset || /(\/|\/index|\.(html?|php|aspx?))$/i.test(pathname)
    );
    if (isFolder) history.replaceState(null, "", `${origin}${pathname}/${search}${hash}`);
  } else if (!("oneFile" in root.dataset)) {
    // A page on a disk may not load modules, so index.html leads to the one file. Under any other
    // name it was saved without its folder, and can only show a message.
    root.dataset.onDisk = "";
    if (pathname.endsWith("/index.html")) location.replace(`devinettes.html${hash}`);
  }

  const theme = saved("devinettes.theme", THEMES);
  if (theme) root.dataset.theme = theme;

  const preferred = navigator.languages
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((language) => LANGUAGES.includes(language));
  root.lang = saved("devinettes.language", LANGUAGES) ?? preferred ?? "fr";
})();
