//! What the list of games expands to: the types that stand for any of them, and their dispatch.

/// Each line gives a game's name, its type and the path of its page. A game in which the player
/// guesses starts with its number in a challenge's code.
macro_rules! games {
    (
        player_guesses { $($number:literal => $name:ident($game:ty) at $path:literal,)+ }
        computer_guesses { $($other:ident($other_game:ty) at $other_path:literal,)+ }
    ) => {
        games!(@all $($name($game) $path)+ $($other($other_game) $other_path)+);

        /// A game in which the player guesses, with its own settings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Settings {
            $($name(<$game as Linkable>::Settings),)+
        }

        impl Settings {
            /// Each game, as it is first offered.
            pub(crate) fn defaults() -> Vec<Self> {
                vec![$(Self::$name(Default::default()),)+]
            }

            pub(crate) fn kind(self) -> Kind {
                match self { $(Self::$name(_) => Kind::$name,)+ }
            }

            pub(crate) fn number(self) -> u8 {
                match self { $(Self::$name(_) => $number,)+ }
            }

            pub(crate) fn write(self, bits: &mut Writer) {
                match self { $(Self::$name(settings) => <$game>::write_settings(settings, bits),)+ }
            }

            /// The settings in `bits`, of the same game as these.
            pub(crate) fn read_like(self, bits: &mut Reader) -> Option<Self> {
                match self { $(Self::$name(_) => <$game>::read_settings(bits).map(Self::$name),)+ }
            }

            pub(crate) fn rounds_per_game(self) -> usize {
                match self { $(Self::$name(_) => <$game>::ROUNDS,)+ }
            }

            pub(crate) fn deal(self, seed: Seed) -> AnyGame {
                match self { $(Self::$name(settings) => <$game>::deal(settings, seed).into(),)+ }
            }

            pub(crate) fn secrets(self, seed: Seed) -> Vec<Secret> {
                match self { $(Self::$name(settings) => <$game>::secrets(settings, seed),)+ }
            }
        }

        impl AnyGame {
            /// How it stands, unless the computer guesses: those games never go on record.
            pub(crate) fn summary(&self) -> Option<Summary> {
                match self {
                    $(Self::$name(game) => Some(game.summary()),)+
                    $(Self::$other(_))|+ => None,
                }
            }

            pub(crate) fn method(&self) -> Method {
                match self {
                    $(Self::$name(game) => game.method(),)+
                    $(Self::$other(_))|+ => Method::default(),
                }
            }

            pub(crate) fn is_dealt_from(&self, seed: Seed) -> bool {
                match self {
                    $(Self::$name(game) => game.is_dealt_from(seed),)+
                    $(Self::$other(_))|+ => false,
                }
            }

            pub(crate) fn write_moves(&self, bits: &mut Writer) {
                match self {
                    $(Self::$name(game) => game.write_moves(bits),)+
                    $(Self::$other(_))|+ => {}
                }
                link::end_moves(bits);
            }

            /// This game, just dealt from `seed`, after the moves in `bits`.
            pub(crate) fn after_moves(self, seed: Seed, bits: &mut Reader) -> Option<Self> {
                match self {
                    $(Self::$name(game) => game.after_moves(seed, bits).map(Self::$name),)+
                    $(Self::$other(_))|+ => None,
                }
            }
        }
    };

    (@all $($name:ident($game:ty) $path:literal)+) => {
        /// Which game, whatever its settings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Kind { $($name,)+ }

        impl Kind {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)+];

            pub(crate) fn path(self) -> &'static str {
                match self { $(Self::$name => $path,)+ }
            }
        }

        /// Any game, under way or over.
        #[derive(Clone, Debug, PartialEq, Eq, derive_more::From, derive_more::TryInto)]
        pub(crate) enum AnyGame { $($name($game),)+ }

        /// The saved form of any game, written as an object under the game's name.
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum Saved { $($name(<$game as Saveable>::Saved),)+ }

        impl Saved {
            pub(crate) fn replay(self) -> Option<AnyGame> {
                match self { $(Self::$name(saved) => <$game>::replay(saved).map(AnyGame::$name),)+ }
            }
        }

        impl AnyGame {
            pub(crate) fn kind(&self) -> Kind {
                match self { $(Self::$name(_) => Kind::$name,)+ }
            }

            pub(crate) fn save(&self) -> Saved {
                match self { $(Self::$name(game) => Saved::$name(game.save()),)+ }
            }

            pub(crate) fn is_resumable(&self) -> bool {
                match self { $(Self::$name(game) => game.is_resumable(),)+ }
            }

            pub(crate) fn move_count(&self) -> usize {
                match self { $(Self::$name(game) => game.move_count(),)+ }
            }
        }
    };
}

pub(super) use games;
