//! Finding the hand-ins in any text, such as a whole group chat or a mailbox.
//!
//! Mail programs, their filters and chat exports rewrite links. All of these give the same hand-in:
//!
//! ```text
//! https://school.example/#/r/20032…
//! https://filter.example/?url=https%253A%252F%252Fschool.example%252F%2523%252Fr%252F20032…
//! https://filter.example/v3/__https://school.example/*/r/20032…__;Iw!!
//! {"text":"https:\/\/school.example\/#\/r\/20032…"}
//! ```

use percent_encoding::percent_decode_str;

use super::{
    CodeError, HandIn,
    hand_in::{FreshGames, is_filler, starts_like_a_hand_in},
};

/// In characters. That is about 3,000 standard hand-ins with the talk around them.
pub(crate) const MAX_CHAT_LENGTH: usize = 1_000_000;

/// Each filter that a mail goes through encodes its links once more.
const MAX_ENCODINGS: usize = 8;

/// What programs write in a link, in lower case, and what it stands for.
const REWRITINGS: [(&str, &str); 16] = [
    // JSON
    (r"\/", "/"),
    (r"\u002f", "/"),
    (r"\u0023", "#"),
    (r"\r", ""),
    (r"\n", ""),
    // HTML. The `>` that ends a tag has already gone, as a mail's quoting sign.
    ("&#x2f;", "/"),
    ("&#47;", "/"),
    ("&#x23;", "#"),
    ("&#35;", "#"),
    ("<wbr/", ""),
    ("<wbr", ""),
    // Filters that write `*` for `%`, or `-` for `%` and `_` for `/`.
    ("*25", "%"),
    ("*23", "#"),
    ("*2f", "/"),
    ("-23_r_", "#/r/"),
    ("-2523-252fr-252f", "#/r/"),
];

/// Why a text or a file gave no hand-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChatError {
    /// It has more than [`MAX_CHAT_LENGTH`] characters.
    TooLong,
    /// It is a zip file, as messengers export a chat.
    Zipped,
    /// The browser could not read the file.
    Unreadable,
    NoLink,
}

/// What each link to a result holds, in order, whichever site's address it starts with.
pub(crate) fn hand_ins_of_chat(chat: &str) -> Result<Vec<Result<HandIn, CodeError>>, ChatError> {
    const ZIP_SIGNATURE: &str = "PK\u{3}\u{4}";
    if chat.starts_with(ZIP_SIGNATURE) {
        return Err(ChatError::Zipped);
    }
    if chat.chars().nth(MAX_CHAT_LENGTH).is_some() {
        return Err(ChatError::TooLong);
    }
    let chat = with_links_restored(chat);
    let mut fresh_games = FreshGames::new();
    let mut hand_ins = Vec::new();
    let mut pieces = chat.split("/r/");
    let mut before = pieces.next().unwrap_or_default();
    for after in pieces {
        // Other sites have `/r/` in their addresses too. A link is one of ours if it still has
        // its `#`, or if a hand-in follows, whatever a filter made of the `#`.
        if before.ends_with(['#', '*']) || starts_like_a_hand_in(after) {
            hand_ins.push(HandIn::at_start_of(after, &mut fresh_games));
        }
        before = after;
    }
    if hand_ins.is_empty() { Err(ChatError::NoLink) } else { Ok(hand_ins) }
}

/// `chat` in lower case, with no spaces or line breaks, and with its links as they were sent.
fn with_links_restored(chat: &str) -> String {
    let mut text = chat.to_owned();
    // A line may have been broken before or after any of the encodings.
    for _ in 0..=MAX_ENCODINGS {
        text = text.replace(is_filler, "").to_ascii_lowercase();
        for (written, meant) in REWRITINGS {
            if text.contains(written) {
                text = text.replace(written, meant);
            }
        }
        let decoded = percent_decode_str(&text).decode_utf8_lossy();
        if decoded == text {
            break;
        }
        text = decoded.into_owned();
    }
    text
}
