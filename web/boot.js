// Runs before the first paint, so that the static frame has the app's theme and language.
(() => {
  const LANGUAGES = ["fr", "en"];
  const THEMES = ["light", "dark"];
  // The formats in which the app may have saved them.
  const VERSIONS = [1, 2];

  /**
   * The choice that the app saved under `key`, if it is one of `choices`.
   * @param {string} key
   * @param {string[]} choices
   */
  function saved(key, choices) {
    try {
      const { version, data } = JSON.parse(localStorage.getItem(key) ?? "");
      return choices.find((choice) => VERSIONS.includes(version) && choice === data);
    } catch {
      // Storage is blocked, or the value is missing or damaged: the app reports what matters.
      return undefined;
    }
  }

  const root = document.documentElement;

  const theme = saved("devinettes.theme", THEMES);
  if (theme) root.dataset.theme = theme;

  const preferred = navigator.languages
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((language) => LANGUAGES.includes(language));
  root.lang = saved("devinettes.language", LANGUAGES) ?? preferred ?? "fr";
})();
