//! The players of one browser, and all that they keep.
//!
//! It has four layers, and each uses only those above it in this table.
//!
//! | Layer | Job |
//! | --- | --- |
//! | `data` | Plain types, and how two versions of each are merged |
//! | `formats` | How those types are written as JSON, today and in earlier releases |
//! | `repository` | Typed reads and writes. Only it knows storage keys and the cache of records |
//! | `operations` | What pages ask for: playing, naming, joining, importing, collecting, removing |
//!
//! The rest of the crate uses only what is re-exported here.
//!
//! # Words
//!
//! | Word | Meaning |
//! | --- | --- |
//! | here | In this browser |
//! | identity | One player id, with its name |
//! | join | The decision, made with « C'est moi » ("This is me"), that two ids are one person |
//! | player | One person: an identity, or several that are joined |
//! | chosen id | The id that was last picked to play. The current player is whoever has it |
//! | imported | Known only from a file or a hand-in. Nobody plays as an imported player |
//! | slot | The place where one page keeps its game, such as the number of 25 December |
//! | played once | Said of a slot whose secret is fixed, so that a player gets one attempt |
//! | origin | Where a game's secret came from: chance, a date, a friend or a challenge |
//! | record | A finished game |
//! | later finish | A second record of one game, which two devices ended in different ways |
//! | ending | The id of a game that ended without leaving a record |
//! | run, match | A whole campaign, and one set of four rounds in it |
//! | challenge | The games that a teacher sets for a class. An invitation is one with its title |
//! | deal | A challenge, a round and perhaps a pupil's id, which together fix a secret |
//! | dealt game | One whose secret follows from a deal, a date or a friend's link |
//! | `bac`, `counted` | The two rules for marking a repeated digit: the exam's, and Wordle's |
//! | first game | The short phone game that a newcomer is offered |
//! | hand-in | A pupil's result in a challenge, sent to the teacher as a link |
//! | form | The plain struct that is written as JSON in place of a type |
//! | format 1 to 4 | The versions of what is stored and exported. Today's is 4 |

mod data;
mod formats;
mod operations;
mod repository;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use data::{Clock, Day, Id, Instant, PlayerId, Program};
pub(crate) use operations::{
    LinkError, Profile, backup, challenges, players, preferences, programs, saves, scores,
};
