// Takes from the worker every way to the network, to storage and to other pages.
//
// Python's `js` module is empty, but that is not enough: from any JavaScript object, such as
// `pyodide.ffi.to_js([])`, a program can reach `Function`, and through it the worker's globals. The
// page's security policy does not apply inside a worker. So, once Python has started and before any
// program runs, the globals themselves are removed, with every way to compile JavaScript.

/** A program that needs more gets a MemoryError, where a phone would close the whole page. */
const MEMORY_LIMIT_BYTES = 256 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

/** All that Pyodide needs once it has started. A global that browsers add later is removed too. */
const KEPT_GLOBALS = new Set(
  `Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date Error Float16Array
  Float32Array Float64Array FinalizationRegistry Function Infinity Int8Array Int16Array Int32Array
  Intl JSON Map Math NaN Number Object Promise Proxy RangeError ReferenceError Reflect RegExp Set
  String Symbol SyntaxError TextDecoder TextEncoder TypeError Uint8Array Uint8ClampedArray
  Uint16Array Uint32Array WeakMap WeakRef WeakSet WebAssembly clearTimeout console constructor crypto
  globalThis isFinite isNaN parseFloat parseInt performance setTimeout undefined`.split(/\s+/),
);

export function confine() {
  limitMemory();
  forbidCompiling();
  removeGlobals();
}

function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MEMORY_LIMIT_BYTES) {
      throw new RangeError("Python may not have more memory.");
    }
    return grow.call(this, pages);
  };
}

/** Compiled text could hold `import()`, which needs no global to reach the network. */
function forbidCompiling() {
  function refuse() {
    throw new TypeError("A program may not compile JavaScript.");
  }
  // Pyodide tests for functions with `instanceof Function`.
  refuse.prototype = Function.prototype;
  for (const example of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(example), "constructor", { value: refuse });
  }

  // A timer compiles any text that it is given in place of a function.
  const startTimer = setTimeout;
  Object.assign(globalThis, {
    Function: refuse,
    setTimeout: (/** @type {() => void} */ action, /** @type {number} */ delay) =>
      startTimer(() => action(), delay),
  });
}

function removeGlobals() {
  // `fetch` and `caches`, for example, belong to the prototypes of the global object.
  const lastHolder = EventTarget.prototype;
  /** @type {object} */
  let holder = globalThis;
  while (holder !== lastHolder) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (!KEPT_GLOBALS.has(name)) Reflect.deleteProperty(holder, name);
    }
    holder = Object.getPrototypeOf(holder);
  }
}
