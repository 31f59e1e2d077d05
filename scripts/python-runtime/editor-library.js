// The parts of prism-code-editor that web/python/editor.js uses. They are bundled as one file.

import "prism-code-editor/prism/languages/python";
import "prism-code-editor/languages/python";

export { createEditor } from "prism-code-editor";
export {
  defaultKeymap,
  editHistory,
  editorCommands,
  indentSelectedLines,
  insertLineAndIndent,
} from "prism-code-editor/commands";
export { cursorPosition } from "prism-code-editor/cursor";
export { default as layout } from "prism-code-editor/layout.css";
export { insertText } from "prism-code-editor/utils";
