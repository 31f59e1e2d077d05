//! A player who knows every secret, and wins or loses as a test asks.

use super::{naming::rename_player, visits::set_today};
use crate::{
    challenge::Challenge,
    games::{
        AnyGame, Edit, Input, Kind, Outcome, Playable, RestartStep, Stage, campaign, mystery,
        phone, testing::today,
    },
    profile::{
        PlayerId, Profile,
        backup::{self, FileText, Import, ImportError, ImportReport, Scope},
        players::{Player, add_player, change_player, current_player, play_as},
        preferences::{LastLevel, Preference},
        saves::{OpenGame, Record, Slot, game_in_slot},
    },
    rules::{
        self, Date, Name, Tables,
        campaign::{Level, ROUNDS_PER_MATCH, Run},
        phone::{Number, Settings},
    },
};

pub(crate) fn name(text: &str) -> Name {
    Name::new(text).unwrap().composed(&Tables)
}

pub(crate) fn challenge(secret: &str) -> Challenge {
    phone::ChosenNumber::new(Settings::default(), secret.parse().unwrap()).into()
}

/// The three slots of a phone game: its own page, today's number and a challenge.
pub(crate) fn phone_slots() -> [Slot; 3] {
    [Slot::Free(Kind::Phone), Slot::Daily(today()), Slot::Challenge(challenge("51784218"), 0)]
}

/// The actions that put `guess` in the entry, and play it.
pub(crate) fn entered<A: From<Input>>(guess: impl ToString) -> [A; 2] {
    [Input::Edit(Edit::Replace { text: guess.to_string(), caret: 0 }).into(), Input::Enter.into()]
}

/// What is saved in each slot, and every record.
pub(crate) type Snapshot = (Vec<Option<AnyGame>>, Vec<Record>);

impl Profile {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let slots = Kind::ALL.iter().map(|&kind| Slot::Free(kind)).chain(phone_slots());
        (slots.map(|slot| self.saved(slot)).collect(), self.records())
    }

    pub(crate) fn saved(&self, slot: Slot) -> Option<AnyGame> {
        game_in_slot(self, slot, self.current_id()).map(|saved| saved.game)
    }

    /// The stored keys that begin with `start`, without the site's prefix.
    pub(crate) fn stored_keys(&self, start: &str) -> Vec<String> {
        self.repository.store().keys(start)
    }

    pub(crate) fn records(&self) -> Vec<Record> {
        self.history().records().iter().map(|record| Record::clone(record)).collect()
    }

    pub(crate) fn outcomes(&self) -> Vec<Outcome> {
        self.records().iter().map(|record| record.summary.outcome).collect()
    }

    pub(crate) fn export(&self) -> String {
        backup::export(self, Scope::Everyone)
    }

    /// Imports `files`, which are called `1.json`, `2.json` and so on.
    pub(crate) fn import_all(&self, files: &[impl AsRef<[u8]>]) -> ImportReport {
        let mut import = Import::new(self);
        for (number, file) in (1..).zip(files) {
            let text = Ok(FileText::decode(file.as_ref()));
            futures_executor::block_on(import.add(format!("{number}.json"), text, async |_| ()));
        }
        import.finish()
    }

    /// Imports one file. Returns how many of its records were added, known and impossible.
    pub(crate) fn import(&self, text: &str) -> Result<[usize; 3], ImportError> {
        let ImportReport { merged, impossible, refused, .. } = self.import_all(&[text]);
        merged.map(|merged| [merged.added, merged.known, impossible]).ok_or_else(|| refused[0].1)
    }

    /// Imports a file of one player, and returns who that is here.
    pub(crate) fn meet(&self, text: &str) -> PlayerId {
        let [player] = self.import_all(&[text]).players[..] else { panic!("not one player") };
        player
    }

    /// Changes to the player with this name, who is added if need be, and returns their id.
    pub(crate) fn play_as(&self, player: &str) -> PlayerId {
        if current_player(self).name == name(player) {
            return self.player();
        }
        if player.is_empty() {
            let nameless = self.history().players.called(&name("")).map(|player| player.id);
            match nameless {
                Some(id) => change_player(self, id),
                None => add_player(self, name("")).unwrap(),
            }
        } else if play_as(self, name(player)).is_err() {
            rename_player(self, name(player)).unwrap();
        }
        self.player()
    }

    pub(crate) fn player(&self) -> PlayerId {
        self.current_id()
    }

    /// A line for each player, such as `Zoé*:2`. It has their name, a star if they are imported, and
    /// their number of records.
    pub(crate) fn roll(&self) -> Vec<String> {
        let history = self.history();
        let line = |player: &Player| {
            let name = player.name.as_str();
            let records = history.of(player.id).count();
            format!("{name}{}:{records}", if player.is_imported { "*" } else { "" })
        };
        history.players.sorted().into_iter().map(line).collect()
    }

    /// Opens a page, dispatches `actions` on it, and returns it.
    pub(crate) fn act<S: Playable>(
        &self,
        slot: Slot,
        actions: impl IntoIterator<Item = S::Action>,
    ) -> OpenGame<S> {
        let mut open = OpenGame::open(self, slot);
        open.save_if_drawn(self);
        for action in actions {
            open.dispatch(self, action);
        }
        open
    }

    pub(crate) fn phone(
        &self,
        slot: Slot,
        actions: impl IntoIterator<Item = phone::Action>,
    ) -> OpenGame<phone::State> {
        self.act(slot, actions)
    }

    pub(crate) fn board(&self, slot: Slot) -> rules::phone::Game {
        self.phone(slot, []).state().game.clone()
    }

    pub(crate) fn restart_phone(&self, settings: Settings) {
        let steps = [RestartStep::NewGame, RestartStep::Confirm, RestartStep::Apply(settings)];
        self.phone(Slot::Free(Kind::Phone), steps.map(Into::into));
    }

    /// Makes `times` wrong guesses, on the date `today`.
    pub(crate) fn miss(&self, slot: Slot, times: usize, today: Date) {
        set_today(today);
        let secret = self.board(slot).secret();
        let wrong = Number::from_fn(secret.length(), |place| secret.digits()[place] + 1);
        self.phone(slot, (0..times).flat_map(|_| entered(wrong)));
    }

    /// Finds the number in `tries` more guesses, on the date `today`.
    pub(crate) fn find(&self, slot: Slot, tries: usize, today: Date) {
        self.miss(slot, tries - 1, today);
        self.phone(slot, entered(self.board(slot).secret()));
    }

    pub(crate) fn win_phone(&self, settings: Settings, tries: usize) {
        self.restart_phone(settings);
        self.find(Slot::Free(Kind::Phone), tries, today());
    }

    pub(crate) fn mystery(
        &self,
        actions: impl IntoIterator<Item = mystery::Action>,
    ) -> rules::mystery::Game {
        self.act::<mystery::State>(Slot::Free(Kind::Mystery), actions).state().game.clone()
    }

    pub(crate) fn restart_mystery(&self) {
        self.mystery([RestartStep::NewGame.into(), RestartStep::Confirm.into()]);
    }

    pub(crate) fn miss_mystery(&self) {
        self.mystery(entered(if self.mystery([]).secret() == 1 { 2 } else { 1 }));
    }

    pub(crate) fn win_mystery(&self, tries: usize) {
        self.restart_mystery();
        for _ in 1..tries {
            self.miss_mystery();
        }
        self.mystery(entered(self.mystery([]).secret()));
    }

    pub(crate) fn campaign(
        &self,
        actions: impl IntoIterator<Item = campaign::Action>,
    ) -> OpenGame<campaign::State> {
        self.act(Slot::Free(Kind::Campaign), actions)
    }

    pub(crate) fn run(&self) -> Option<Run> {
        self.campaign([]).state().run.clone()
    }

    pub(crate) fn start_run(&self, player: &str, level: Level) {
        self.play_as(player);
        LastLevel(level).choose(self);
        self.campaign([campaign::Action::Start(level)]);
    }

    pub(crate) fn end_run(&self) {
        self.campaign([RestartStep::NewGame.into(), RestartStep::Confirm.into()]);
    }

    /// Opens a round if none is, and makes `tries` guesses, of which only the last is right.
    pub(crate) fn win_round(&self, tries: usize) {
        let open = self.campaign([campaign::Action::NextRound]);
        assert_eq!(open.state().stage(), Stage::Playing);
        let secret = open.state().round().unwrap().1.game().secret();
        let guesses = (1..tries).map(|_| i32::from(secret == 0)).chain([secret]);
        self.campaign(guesses.flat_map(entered));
    }

    pub(crate) fn win_match(&self, tries: usize) {
        for _ in 0..ROUNDS_PER_MATCH {
            self.win_round(tries);
        }
    }

    /// Starts a run, and wins a match for each item of `tries`, with that many tries a round.
    pub(crate) fn win_run(&self, player: &str, level: Level, tries: &[usize]) {
        self.play_as(player);
        self.end_run();
        self.start_run(player, level);
        for &tries in tries.iter() {
            self.win_match(tries);
        }
    }

    /// Adds five records: a phone game in each slot, a mystery game and a match.
    pub(crate) fn win_every_game(&self) {
        self.restart_phone(Settings::default());
        for slot in phone_slots() {
            self.find(slot, 2, today());
        }
        self.win_mystery(2);
        self.win_run(current_player(self).name.as_str(), Level::Medium, &[2]);
    }
}
