// Lets the games play on once the browser has translated the page.
//
// A translator replaces each text node with one of its own, while the app still refers to the
// original. When the app next changes such a text, this script puts the originals back in their
// element, and the translator translates them again.

/** @typedef {{ original: Node, standIn: Node }} Swap */

/** @type {WeakMap<Node, Swap[]>} The swaps within each element. */
const swaps = new WeakMap();
/** @type {WeakMap<Node, Node>} The element that each original was taken from. */
const homes = new WeakMap();
const { insertBefore, removeChild } = Node.prototype;
const observer = new MutationObserver(recordSwaps);

/** @param {MutationRecord[]} records */
function recordSwaps(records) {
  for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    if (type === "characterData") restore(homes.get(target));
    // Only a translator replaces a node in one step, or writes a <font>.
    const standIn =
      addedNodes[0] ?? [previousSibling, nextSibling].find((node) => node?.nodeName === "FONT");
    for (const original of removedNodes) {
      if (standIn && original instanceof Text && !original.parentNode) {
        swaps.set(target, [...(swaps.get(target) ?? []), { original, standIn }]);
        homes.set(original, target);
        observer.observe(original, { characterData: true });
      }
    }
  }
}

/** @param {Node | undefined} element */
function restore(element) {
  if (!element) return;
  const undone = swaps.get(element) ?? [];
  swaps.delete(element);
  for (const { original, standIn } of undone) {
    homes.delete(original);
    insertBefore.call(element, original, standIn.parentNode === element ? standIn : null);
  }
  for (const { standIn } of undone) {
    if (standIn.parentNode === element) removeChild.call(element, standIn);
  }
}

/**
 * Whether `child` is in `element`, once any translation of it is undone.
 * @param {Node} element
 * @param {Node} child
 */
function holds(element, child) {
  if (child.parentNode !== element) {
    recordSwaps(observer.takeRecords());
    restore(element);
  }
  return child.parentNode === element;
}

Node.prototype.insertBefore = /** @type {typeof insertBefore} */ (
  /** @this {Node} */
  function (node, next) {
    return insertBefore.call(this, node, next && holds(this, next) ? next : null);
  }
);

Node.prototype.removeChild = /** @type {typeof removeChild} */ (
  /** @this {Node} */
  function (child) {
    return holds(this, child) ? removeChild.call(this, child) : child;
  }
);

observer.observe(document.body, { childList: true, subtree: true });

export {};
