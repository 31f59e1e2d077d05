// <program-editor>: joins the exercise's page to the editor library, prism-code-editor.
//
//   <program-editor library="…" program="def f(): …" label="…" faulty-line="3" function="f">
//     <div></div>
//     <div><button data-text=":">:</button> <button data-command="indent">…</button></div>
//   </program-editor>
//
// The <textarea> goes in the first child, and its `input` events reach the page. `program` is read
// once: to show another program, the page makes a new element. If the site was built without the
// library, the <textarea> is a plain one.

/**
 * @typedef {object} Editor
 * @property {HTMLTextAreaElement} textarea
 * @property {HTMLElement} scroller
 * @property {(line: number) => HTMLElement | undefined} lineElement Lines count from 1.
 * @property {(text: string) => void} insert
 * @property {Record<string, () => void>} commands What the row of keys can ask for, by name.
 */

const INDENT = "    ";
/** A screen with less height than this left has its keyboard up. */
const SHORT_SCREEN_PX = 480;

/**
 * @param {any} library scripts/python-runtime/editor-library.js, once bundled.
 * @param {HTMLElement} host
 * @param {string} program
 * @returns {Editor}
 */
function libraryEditor(library, host, program) {
  const history = library.editHistory();
  const editor = library.createEditor(
    host,
    { language: "python", value: program, tabSize: INDENT.length, wordWrap: true },
    // No bracket or quote closes by itself: a phone's keyboard would type the second one again.
    library.editorCommands(library.defaultKeymap, []),
    library.cursorPosition(),
    history,
  );
  // A phone's keyboard may break a line without naming the Enter key.
  editor.textarea.addEventListener("beforeinput", (/** @type {InputEvent} */ event) => {
    if (event.inputType === "insertLineBreak" && library.insertLineAndIndent(editor)) {
      event.preventDefault();
    }
  });
  const layout = document.createElement("style");
  layout.textContent = library.layout;
  host.append(layout);

  return {
    textarea: editor.textarea,
    scroller: editor.container,
    lineElement: (line) => editor.lines[line],
    insert: (text) => library.insertText(editor, text),
    commands: {
      // The library leaves an empty line as it is.
      indent: () => {
        const before = editor.value;
        library.indentSelectedLines(editor);
        if (editor.value === before) library.insertText(editor, INDENT);
      },
      outdent: () => library.indentSelectedLines(editor, true),
      undo: () => history.go(-1),
    },
  };
}

/**
 * @param {HTMLElement} host
 * @param {string} program
 * @returns {Editor}
 */
function plainEditor(host, program) {
  const textarea = document.createElement("textarea");
  textarea.value = program;
  host.append(textarea);
  /** @param {string} text */
  const insert = (text) => document.execCommand("insertText", false, text);
  return {
    textarea,
    scroller: textarea,
    lineElement: () => undefined,
    insert,
    commands: { indent: () => insert(INDENT), undo: () => document.execCommand("undo") },
  };
}

class ProgramEditor extends HTMLElement {
  static observedAttributes = ["faulty-line", "function", "label"];

  /** @type {Editor | undefined} */
  editor;
  listeners = new AbortController();

  async connectedCallback() {
    const address = new URL(this.getAttribute("library") ?? "", document.baseURI);
    const library = await import(address.href).catch(() => undefined);
    if (!this.isConnected || this.editor) return;
    const host = /** @type {HTMLElement} */ (this.firstElementChild);
    const program = this.getAttribute("program") ?? "";
    const editor = library ? libraryEditor(library, host, program) : plainEditor(host, program);
    this.editor = editor;

    // Without a spelling check, iOS also leaves quotes straight.
    const attributes = {
      "data-testid": "program",
      autocapitalize: "off",
      autocomplete: "off",
      autocorrect: "off",
      spellcheck: "false",
    };
    for (const [name, value] of Object.entries(attributes)) {
      editor.textarea.setAttribute(name, value);
    }
    this.listen(editor);
    for (const name of ProgramEditor.observedAttributes) this.attributeChangedCallback(name);
  }

  disconnectedCallback() {
    this.listeners.abort();
    document.documentElement.removeAttribute("data-typing");
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (!this.editor) return;
    const value = this.getAttribute(name) ?? "";
    if (name === "label") this.editor.textarea.ariaLabel = value;
    if (name === "faulty-line") this.markLine(this.editor, Number(value));
    if (name === "function" && !this.hasAttribute("faulty-line")) {
      this.scrollToLine(this.editor, lineOfFunction(this.editor.textarea.value, value), 0);
    }
  }

  /** @param {Editor} editor */
  listen(editor) {
    const options = { signal: this.listeners.signal };
    const fit = () => fitAboveKeyboard(editor);
    editor.textarea.addEventListener("focus", fit);
    editor.textarea.addEventListener("blur", fit);
    visualViewport?.addEventListener("resize", fit, options);
    visualViewport?.addEventListener("scroll", fit, options);
    editor.textarea.addEventListener("beforeinput", (event) => straightenQuote(editor, event));

    // A press must not close the keyboard before it counts: the page would move under the finger.
    document.addEventListener(
      "mousedown",
      (event) => {
        const isTyping = document.documentElement.hasAttribute("data-typing");
        const button = closest(event, isTyping ? "main button" : "program-editor button");
        if (button) event.preventDefault();
      },
      options,
    );
    document.addEventListener("click", (event) => this.followPress(editor, event), options);
  }

  /**
   * @param {Editor} editor
   * @param {Event} event
   */
  followPress(editor, event) {
    const { text, command, goToLine } = closest(event, "main button")?.dataset ?? {};
    if (text || command || goToLine) editor.textarea.focus({ preventScroll: true });
    else if (closest(event, "main button")) editor.textarea.blur();

    if (text) editor.insert(text);
    if (command) editor.commands[command]?.();
    if (goToLine) {
      const lines = editor.textarea.value.split("\n").slice(0, Number(goToLine));
      const endOfLine = lines.join("\n").length;
      editor.textarea.setSelectionRange(endOfLine, endOfLine);
      this.scrollIntoView({ block: "nearest" });
      this.scrollToLine(editor, Number(goToLine), 0.4);
    }
  }

  /**
   * @param {Editor} editor
   * @param {number} line 0 for none.
   */
  markLine(editor, line) {
    this.querySelector("[data-faulty]")?.removeAttribute("data-faulty");
    if (line === 0) return;
    editor.lineElement(line)?.setAttribute("data-faulty", "");
    this.scrollToLine(editor, line, 0.6);
  }

  /**
   * Scrolls the editor alone, and not the page.
   * @param {Editor} editor
   * @param {number} line 0 for none.
   * @param {number} share How far down the editor the line is to stand, from 0 to 1.
   */
  scrollToLine({ lineElement, scroller }, line, share) {
    const element = line > 0 ? lineElement(line) : undefined;
    if (element) scroller.scrollTop = element.offsetTop - scroller.clientHeight * share;
  }
}

/**
 * The line that defines the function `name`, or 0.
 * @param {string} program
 * @param {string} name
 */
function lineOfFunction(program, name) {
  return program.split("\n").findIndex((line) => line.startsWith(`def ${name}(`)) + 1;
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Some keyboards curl a quote whatever they are told, and Python does not read the curled one.
 * @param {Editor} editor
 * @param {InputEvent} event
 */
function straightenQuote(editor, event) {
  const straight = { "‘": "'", "’": "'", "“": '"', "”": '"' }[event.data ?? ""];
  if (straight && event.inputType === "insertText" && event.cancelable) {
    event.preventDefault();
    editor.insert(straight);
  }
}

/**
 * While a phone's keyboard is up, the style sheet gives the editor all the screen that is left.
 * Phones lay their keyboard over the page, so only a script can tell how much that is.
 * @param {Editor} editor
 */
function fitAboveKeyboard(editor) {
  if (!visualViewport) return;
  const { height, offsetTop, scale } = visualViewport;
  const root = document.documentElement;
  const wasTyping = root.hasAttribute("data-typing");
  const isTyping =
    document.activeElement === editor.textarea &&
    matchMedia("(pointer: coarse)").matches &&
    height * scale < Math.max(SHORT_SCREEN_PX, innerHeight * 0.75);
  root.toggleAttribute("data-typing", isTyping);
  root.style.setProperty("--visible-height", `${height}px`);
  root.style.setProperty("--visible-top", `${offsetTop}px`);
  if (isTyping && !wasTyping) {
    // A tap gives the focus before it moves the cursor.
    requestAnimationFrame(() => {
      const { value, selectionEnd } = editor.textarea;
      const line = value.slice(0, selectionEnd).split("\n").length;
      editor.lineElement(line)?.scrollIntoView({ block: "center" });
    });
  }
}

customElements.define("program-editor", ProgramEditor);

export {};
