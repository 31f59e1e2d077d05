// In devinettes.html, a link that downloads one of the site's files leads to the page's own copy.
new MutationObserver(() => {
  /** @type {NodeListOf<HTMLMetaElement>} */
  const files = document.querySelectorAll('meta[name="file"]');
  for (const { content, dataset } of files) {
    /** @type {NodeListOf<HTMLAnchorElement>} */
    const links = document.querySelectorAll(`a[href="${dataset.name}"]`);
    for (const link of links) {
      link.download ||= dataset.name?.split("/").pop() ?? "";
      link.href = content;
    }
  }
}).observe(document.documentElement, { childList: true, subtree: true });
