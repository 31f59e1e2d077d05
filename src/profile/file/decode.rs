//! A file's bytes as text, in the encodings that an editor may have saved it in.

use super::ImportError;

/// Unlike a browser's decoder, this never puts U+FFFD for what it cannot read: a name may hold one.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, ImportError> {
    match bytes {
        [0xFF, 0xFE, rest @ ..] | rest @ [b'{', 0, ..] => utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] | rest @ [0, b'{', ..] => utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Ok(text.to_owned()),
            Err(_) if !rest.trim_ascii_start().starts_with(b"{") => Err(ImportError::NotJson),
            Err(error) if error.error_len().is_none() => Err(ImportError::CutShort),
            Err(_) => Err(ImportError::NotUtf8),
        },
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ImportError> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).collect::<Result<_, _>>().map_err(|_| ImportError::NotUtf8)
}
