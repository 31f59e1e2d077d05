//! A player who knows every secret, and wins or loses as a test asks.

use crate::{
    profile::{Outcome, PhonePlay, Profile, Record, Sitting, Table},
    rules::{
        Date, Name,
        campaign::{self, Level, Phase, ROUNDS_PER_MATCH, Run},
        mystery,
        phone::{self, Challenge, Move, Number, Settings},
    },
};

pub(super) fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub(super) fn december(day: u32) -> Date {
    Date::new(2026, 12, day).unwrap()
}

pub(super) fn today() -> Date {
    december(25)
}

pub(super) fn challenge(secret: &str) -> Challenge {
    Challenge::new(Settings::default(), secret.parse().unwrap())
}

/// The free game, today's number and a challenge.
pub(super) fn tables() -> [Table; 3] {
    [Table::Free, Table::Daily(today()), Table::Challenge(challenge("51784218"))]
}

/// All that pages show. A daily or a challenge has no id until its first move, so none is kept.
#[derive(Debug, PartialEq)]
pub(super) struct Snapshot {
    phone: Sitting<PhonePlay>,
    set_games: Vec<PhonePlay>,
    mystery: Option<Sitting<mystery::Game>>,
    run: Option<Sitting<Run>>,
    computers: (phone::ComputerGame, mystery::ComputerGame),
    records: Vec<Record>,
}

impl Profile {
    pub(super) fn snapshot(&mut self) -> Snapshot {
        Snapshot {
            phone: self.phone(Table::Free),
            set_games: tables().map(|table| self.phone(table).game).to_vec(),
            mystery: self.saved_mystery(),
            run: self.run(),
            computers: (self.phone_computer(), self.mystery_computer()),
            records: self.records(),
        }
    }

    pub(super) fn records(&mut self) -> Vec<Record> {
        self.history().records().iter().map(|record| Record::clone(record)).collect()
    }

    pub(super) fn outcomes(&mut self) -> Vec<Outcome> {
        self.records().iter().map(Record::outcome).collect()
    }

    pub(super) fn board(&mut self, table: Table) -> phone::Game {
        self.phone(table).game.game
    }

    /// Makes `times` wrong guesses, on the date `today`.
    pub(super) fn miss(&mut self, table: Table, times: usize, today: Date) {
        let secret = self.board(table).secret();
        let wrong = Number::from_fn(secret.length(), |place| secret.digits()[place] + 1);
        (0..times).for_each(|_| self.play_phone(table, Move::Guess(wrong), today).unwrap());
    }

    /// Finds the number in `tries` more guesses, on the date `today`.
    pub(super) fn find(&mut self, table: Table, tries: usize, today: Date) {
        self.miss(table, tries - 1, today);
        let secret = self.board(table).secret();
        self.play_phone(table, Move::Guess(secret), today).unwrap();
    }

    pub(super) fn win_phone(&mut self, settings: Settings, tries: usize) {
        self.restart_phone(settings);
        self.find(Table::Free, tries, today());
    }

    pub(super) fn miss_mystery(&mut self) {
        let secret = self.mystery().game.secret();
        self.guess_mystery(if secret == 1 { 2 } else { 1 }).unwrap();
    }

    pub(super) fn win_mystery(&mut self, tries: usize) {
        self.restart_mystery(mystery::Settings::default());
        (1..tries).for_each(|_| self.miss_mystery());
        let secret = self.mystery().game.secret();
        self.guess_mystery(secret).unwrap();
    }

    /// Opens a round if none is, and makes `tries` guesses, of which only the last is right.
    pub(super) fn win_round(&mut self, tries: usize) {
        if self.run().unwrap().game.current().phase() != Phase::Playing {
            self.next_round().unwrap();
        }
        let secret = self.run().unwrap().game.current().rounds().last().unwrap().game().secret();
        for left in (0..tries).rev() {
            let guess = if left == 0 { secret } else { i32::from(secret == 0) };
            self.play_run(campaign::Move::Guess(guess)).unwrap();
        }
    }

    pub(super) fn win_match(&mut self, tries: usize) {
        (0..ROUNDS_PER_MATCH).for_each(|_| self.win_round(tries));
    }

    /// Starts a run, and wins a match for each item of `tries`, with that many tries a round.
    pub(super) fn win_run(&mut self, player: &str, level: Level, tries: &[usize]) {
        self.end_run();
        self.start_run(&name(player), level);
        tries.iter().for_each(|&tries| self.win_match(tries));
    }

    /// Adds five records: a phone game on each table, a mystery game and a match.
    pub(super) fn win_every_game(&mut self) {
        self.restart_phone(Settings::default());
        tables().into_iter().for_each(|table| self.find(table, 2, today()));
        self.win_mystery(2);
        let player = self.player();
        self.win_run(player.as_str(), Level::Medium, &[2]);
    }
}
