//! What the page needs to know of a program's text, without running it.

pub(crate) const MAX_CHARACTERS: usize = 50_000;

/// Why a file cannot be opened in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    TooLong,
    NotUtf8,
    Notebook,
    Unreadable,
}

pub(crate) fn is_too_long(program: &str) -> bool {
    program.chars().count() > MAX_CHARACTERS
}

/// The program in the file called `name`, whose bytes the browser has read as `text`.
pub(crate) fn program_in_file(name: &str, text: &str) -> Result<String, FileError> {
    // A `<textarea>` has only this kind of line break.
    let program = text.replace("\r\n", "\n").replace('\r', "\n");
    if name.ends_with(".ipynb") {
        Err(FileError::Notebook)
    } else if program.contains('\0') {
        // This is what UTF-16 with no byte-order mark looks like.
        Err(FileError::NotUtf8)
    } else if is_too_long(&program) {
        Err(FileError::TooLong)
    } else {
        Ok(program)
    }
}

/// Whether numpy must be downloaded for `program`. A comment that speaks of numpy does not count.
pub(crate) fn imports_numpy(program: &str) -> bool {
    program.split('\n').any(|line| {
        let code = line.split('#').next().unwrap_or_default();
        code.contains("import") && code.contains("numpy")
    })
}
