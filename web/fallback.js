// Shows the failure message when start.js cannot: that script or the styles did not arrive, or the
// browser is too old to read it. For that reason, this script uses only old syntax.

/** @param {Event} event */
function explainIfStartFailed(event) {
  const start = /** @type {HTMLScriptElement | null} */ (document.getElementById("start"));
  const lacksStyles = /** @type {HTMLLinkElement} */ (event.target).rel === "stylesheet";
  const isUnreadable = start && /** @type {ErrorEvent} */ (event).filename === start.src;
  if (event.target === start || lacksStyles || isUnreadable || (start && !("noModule" in start))) {
    const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
    failure.removeAttribute("hidden");
    failure.getElementsByTagName("button")[0].onclick = location.reload.bind(location);
  }
}

addEventListener("error", explainIfStartFailed, true);
addEventListener("DOMContentLoaded", explainIfStartFailed);
