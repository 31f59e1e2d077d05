//! Finding the hand-ins in any text, such as a whole group chat.

use percent_encoding::percent_decode_str;

use super::{
    CodeError, HandIn,
    hand_in::{FreshGames, is_filler},
};

/// In characters: some 3,000 standard hand-ins with the talk around them.
pub(crate) const MAX_CHAT_LENGTH: usize = 1_000_000;

/// A text of more than [`MAX_CHAT_LENGTH`] characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChatTooLong;

/// What each link to a result holds, in order, whichever site's address it starts with.
pub(crate) fn hand_ins_of_chat(chat: &str) -> Result<Vec<Result<HandIn, CodeError>>, ChatTooLong> {
    if chat.chars().nth(MAX_CHAT_LENGTH).is_some() {
        return Err(ChatTooLong);
    }
    // Mail filters put a link in one of their own, percent-encoded, and a line can break in either.
    let unwrapped = |text: &str| text.replace(is_filler, "").to_ascii_lowercase();
    let chat = unwrapped(&percent_decode_str(&unwrapped(chat)).decode_utf8_lossy());
    let fresh = &mut FreshGames::new();
    Ok(chat.split(HandIn::LINK_MARK).skip(1).map(|rest| HandIn::at_start_of(rest, fresh)).collect())
}
