// Lets the games play on once the browser has translated the page.
//
// A translator swaps each text node for one of its own, while the app still holds the original. So
// when the app comes back to a swapped text, its element gets its originals back, for the
// translator to do again.

/** @typedef {{ original: Node, standIn: Node }} Swap */

/** @type {WeakMap<Node, Swap[]>} The swaps within each element. */
const swaps = new WeakMap();
/** @type {WeakMap<Node, Node>} The element that each original was taken from. */
const homes = new WeakMap();
const { insertBefore, removeChild } = Node.prototype;
const observer = new MutationObserver(takeIn);

/** @param {MutationRecord[]} records */
function takeIn(records) {
  for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    if (type === "characterData") restore(homes.get(target));
    // The app never replaces a node in one step, and writes no <font>.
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
  const undone = (element && swaps.get(element)) ?? [];
  if (!element) return;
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
    takeIn(observer.takeRecords());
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
