//! The messages between the page and `web/python/worker.js`. Each is a text of JSON:
//!
//! ```text
//! page:    {"numpy": false}
//! worker:  {"progress": 40}  …  "ready"
//! page:    {"task": "check", "exercise": "phone", "language": "fr", "program": "def …", …}
//! worker:  {"alive": "is_phone"}  {"verdict": {"step": "is_phone", "result": "right", …}}  …
//!          {"outcome": {"sentences": […], …}}
//! ```
//!
//! The pupil's program runs in that worker, so whatever comes from it is only ever shown as text.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    Check,
    Run,
    /// Plays the pupil's function on this secret or, with none, plays its worst game.
    Watch(Option<String>),
}

/// What one press asks of Python.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Request {
    pub(crate) task: Task,
    pub(crate) exercise: &'static str,
    pub(crate) language: &'static str,
    pub(crate) program: String,
    /// The files that earlier runs have written, in a form that only Python reads.
    pub(crate) files: String,
    /// The steps in which Python has already had to be ended. They are not run again.
    pub(crate) stuck: Vec<String>,
}

/// What the worker says.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    /// The bytes still to download for Python, and then for numpy.
    Offer(u32, u32),
    /// This copy of the site, or this browser, has no Python.
    Absent,
    /// A download has failed.
    Offline,
    Crashed,
    /// The share of Python that has arrived, from 0 to 100.
    Progress(u8),
    Ready,
    /// Python is still at work, on this step if it is checking.
    Alive(String),
    Verdict(Box<Verdict>),
    Output(String),
    Files(String),
    /// The program has called `input()`.
    Waiting,
    /// The end of a task: a check's remarks or its syntax error, a watched game, or how a run ended.
    Outcome(Box<Verdict>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StepResult {
    Missing,
    Right,
    Wrong,
    Stopped,
    Unknown,
}

/// What the checker says of one step. A text that does not apply is empty.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Verdict {
    pub(crate) step: String,
    pub(crate) result: StepResult,
    /// The call that failed, with what it should have given and what it gave.
    pub(crate) call: String,
    pub(crate) expected: String,
    pub(crate) got: String,
    pub(crate) sentences: Vec<String>,
    /// The faulty line, from 1.
    pub(crate) line: Option<u32>,
    pub(crate) case: Option<Case>,
}

/// What can be drawn on a game's own board.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Case {
    /// `got` has a `?` for each value that is not a mark.
    Marks { secret: String, guess: String, expected: String, got: String },
    /// The secret, then each guess with its marks.
    PhoneGame(String, Vec<(String, String)>),
    /// Each question is a guess, with 1 if the secret is higher, -1 if it is lower, or else 0.
    Search { low: i32, high: i32, secret: Option<i32>, questions: Vec<(i32, i32)> },
}

impl StepResult {
    /// As `data-result` names it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Stopped => "stopped",
            Self::Unknown => "unknown",
        }
    }

    /// Whether the function is written, and is not known to be right.
    pub(crate) fn needs_mending(self) -> bool {
        !matches!(self, Self::Missing | Self::Right)
    }
}
