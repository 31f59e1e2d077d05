//! Every sentence, in French and English. Outcomes and errors become words here.
//!
//! A sentence is a method of [`Language`]. Both versions are written side by side, in the syntax
//! of [`template`], and one that is missing or that leaves a value out does not compile.

/// A sentence in `language`: its French, its English, then the values that they speak of.
macro_rules! say {
    ($language:expr, $french:literal, $english:literal $(, $value:expr)* $(,)?) => {{
        const VALUES: usize = <[&str]>::len(&[$(stringify!($value)),*]);
        const _: () = assert!($crate::text::template::takes($french, VALUES));
        const _: () = assert!($crate::text::template::takes($english, VALUES));
        $language.fill(concat!($french, "\n", $english), &[$($value.into()),*])
    }};
}

/// Declares a method of [`Language`] for each sentence that needs no logic.
macro_rules! phrases {
    ($($name:ident $(($($value:ident: $type:ty),+))? = $french:literal, $english:literal;)*) => {
        impl $crate::text::Language {
            $(pub(crate) fn $name(self $($(, $value: $type)+)?) -> String {
                say!(self, $french, $english $($(, $value)+)?)
            })*
        }
    };
}

mod advice;
mod backup;
mod campaign;
mod challenge;
mod check;
mod class;
mod collecting;
mod daily;
mod ending;
mod exercises;
mod first_game;
mod friend;
mod games;
mod grammar;
mod halving;
mod language;
mod marking;
mod mystery;
mod notice;
mod phone;
mod players;
mod puzzle;
mod reasons;
mod refusal;
mod review;
mod scores;
mod sharing;
mod site;
mod slips;
mod spreadsheet;
mod template;
mod waiting;

pub(crate) use grammar::{isolated, spaced, spaced_phone};
pub(crate) use language::Language;
