//! An exercise's page at work: Python's state, the task under way, and what it has given so far.
//!
//! [`Session::update`] takes a press or a message, and says what the worker must be told.

use std::collections::VecDeque;

use super::{Event, Request, StepResult, Task, Verdict, imports_numpy};

/// The console shows only the end of a long output, so that the page stays quick.
const CONSOLE_BYTES: usize = 20_000;
/// Python stops an endless loop by itself, and speaks several times a second while it runs one.
/// Only one huge operation, such as `10**10**10`, keeps it silent for this long.
const SILENCE_WHILE_BUSY_MS: u32 = 6_000;
/// A slow phone on a slow network can be silent for a long time while Python starts.
const SILENCE_WHILE_LOADING_MS: u32 = 90_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Python {
    Absent,
    #[default]
    Idle,
    /// With the share that has arrived, from 0 to 100.
    Loading(u8),
    Ready,
    Working,
    /// The program in the console has called `input()`.
    WaitingForInput,
    /// Python has played a game, which the page is showing move by move.
    Replaying,
}

/// Why a task has no outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Offline,
    Crashed,
    TooLong,
    StoppedByPupil,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Ask(Request),
    /// A line typed in the console.
    Answer(String),
    Stop,
    ReplayEnded,
    /// The pupil has turned to another step.
    ChangeStep,
    Heard(Event),
    /// The worker has said nothing for [`Session::patience_ms`].
    Silence,
}

/// What must be done to the worker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    End,
    /// Ends the worker, and starts a new one with this first message.
    Restart(String),
    Send(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Session {
    pub(crate) python: Python,
    /// The latest press, whose results these are.
    pub(crate) request: Option<Request>,
    /// How many presses there have been. It tells a game from the same game watched again.
    pub(crate) request_count: u32,
    /// Each step's latest verdict.
    pub(crate) verdicts: Vec<Verdict>,
    pub(crate) console: String,
    pub(crate) outcome: Option<Verdict>,
    pub(crate) trouble: Option<Trouble>,
    /// The files that the programs of this visit have written.
    pub(crate) files: String,
    python_bytes: u32,
    numpy_bytes: u32,
    has_numpy: bool,
    /// The step that the checker was last known to be running.
    running_step: Option<String>,
    /// Lines typed while the program was not yet asking for them.
    early_answers: VecDeque<String>,
}

impl Python {
    /// As `data-state` names it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::Idle => "idle",
            Self::Loading(_) => "loading",
            Self::Ready => "ready",
            Self::Working | Self::WaitingForInput | Self::Replaying => "busy",
        }
    }
}

impl Session {
    pub(crate) fn with_files(files: String) -> Self {
        Self { files, ..Self::default() }
    }

    pub(crate) fn task(&self) -> Option<&Task> {
        self.request.as_ref().map(|request| &request.task)
    }

    /// Whether the latest press is still waiting for its end.
    pub(crate) fn is_under_way(&self) -> bool {
        self.request.is_some() && self.outcome.is_none() && self.trouble.is_none()
    }

    pub(crate) fn verdict(&self, step: &str) -> Option<&Verdict> {
        self.verdicts.iter().find(|verdict| verdict.step == step)
    }

    pub(crate) fn passed_steps(&self) -> Vec<&str> {
        let passed = self.verdicts.iter().filter(|verdict| verdict.result == StepResult::Right);
        passed.map(|verdict| verdict.step.as_str()).collect()
    }

    /// The line that the results speak of when `step` is shown. There is none once `program` has
    /// changed, since its lines may have moved.
    pub(crate) fn faulty_line(&self, step: &str, program: &str) -> Option<u32> {
        let request = self.request.as_ref().filter(|request| request.program == program)?;
        let of_outcome = self.outcome.as_ref().and_then(|outcome| outcome.line);
        match request.task {
            Task::Check => of_outcome.or_else(|| self.verdict(step)?.line),
            Task::Run | Task::Watch(_) => of_outcome,
        }
    }

    /// How many bytes the next press would download for `program`.
    pub(crate) fn bytes_to_download(&self, program: &str) -> u32 {
        let numpy_bytes = if imports_numpy(program) { self.numpy_bytes } else { 0 };
        self.python_bytes.saturating_add(numpy_bytes)
    }

    /// How long the worker may now be silent, if it is expected to speak.
    pub(crate) fn patience_ms(&self) -> Option<u32> {
        match self.python {
            Python::Loading(_) => Some(SILENCE_WHILE_LOADING_MS),
            Python::Working => Some(SILENCE_WHILE_BUSY_MS),
            Python::Absent
            | Python::Idle
            | Python::Ready
            | Python::WaitingForInput
            | Python::Replaying => None,
        }
    }

    pub(crate) fn update(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Ask(request) => self.ask(request),
            Action::Answer(line) => {
                self.early_answers.push_back(line);
                self.send_next_answer()
            }
            Action::Stop => self.stop(),
            Action::ReplayEnded => {
                if self.python == Python::Replaying {
                    self.python = Python::Ready;
                }
                None
            }
            // A console or a game that has ended gives its place back to the verdicts.
            Action::ChangeStep => {
                let has_ended = !self.is_under_way() && self.python != Python::Replaying;
                if has_ended && self.task() != Some(&Task::Check) {
                    self.request = None;
                    self.outcome = None;
                    self.trouble = None;
                }
                None
            }
            Action::Heard(event) => self.hear(event),
            Action::Silence if self.python == Python::Working => self.lose_worker(Trouble::TooLong),
            Action::Silence => self.lose_worker(Trouble::Offline),
        }
    }

    /// The step to show after a check, when `shown` was. `solved` lists the steps that had passed
    /// before it.
    ///
    /// A pupil may write the next function, or open a whole file, without changing step first.
    pub(crate) fn step_after_check<'a>(&'a self, shown: &'a str, solved: &[&str]) -> &'a str {
        let is_newly_right = |verdict: &&Verdict| {
            verdict.result == StepResult::Right && !solved.contains(&verdict.step.as_str())
        };
        let needs_mending = |verdict: &&Verdict| verdict.result.needs_mending();
        let of_shown_step = self.verdict(shown);
        let is_the_only_news = self.verdicts.iter().filter(is_newly_right).count() == 1;

        let chosen = of_shown_step
            .filter(|verdict| needs_mending(verdict) || is_the_only_news && is_newly_right(verdict))
            .or_else(|| self.verdicts.iter().find(needs_mending))
            .or_else(|| self.verdicts.iter().rfind(is_newly_right));
        chosen.map_or(shown, |verdict| &verdict.step)
    }

    fn ask(&mut self, request: Request) -> Option<Command> {
        let is_repeated = self.python == Python::Working && self.request.as_ref() == Some(&request);
        if self.python == Python::Absent || is_repeated {
            return None;
        }
        let lacks_numpy = imports_numpy(&request.program) && !self.has_numpy;
        self.has_numpy |= lacks_numpy;
        if request.task == Task::Check {
            self.verdicts.clear();
        }
        self.request = Some(request);
        self.request_count += 1;
        self.console.clear();
        self.early_answers.clear();
        self.outcome = None;
        self.trouble = None;

        match self.python {
            // numpy cannot be added later, since a started worker has no network.
            _ if lacks_numpy => self.restart(),
            Python::Idle | Python::Working => self.restart(),
            Python::Absent | Python::Loading(_) => None,
            Python::Ready | Python::WaitingForInput | Python::Replaying => self.send_request(),
        }
    }

    fn stop(&mut self) -> Option<Command> {
        if self.is_under_way() {
            self.trouble = Some(Trouble::StoppedByPupil);
        }
        match self.python {
            Python::Working => return self.restart(),
            Python::Loading(_) => return self.end_worker(),
            Python::WaitingForInput | Python::Replaying => self.python = Python::Ready,
            Python::Absent | Python::Idle | Python::Ready => {}
        }
        None
    }

    fn hear(&mut self, event: Event) -> Option<Command> {
        match event {
            Event::Offer(python_bytes, numpy_bytes) if self.python == Python::Idle => {
                self.python_bytes = python_bytes;
                self.numpy_bytes = numpy_bytes;
            }
            Event::Offer(..) => {}
            Event::Absent => {
                self.python = Python::Absent;
                self.request = None;
                return Some(Command::End);
            }
            Event::Offline => return self.lose_worker(Trouble::Offline),
            Event::Crashed => return self.lose_worker(Trouble::Crashed),
            Event::Progress(percent) => self.python = Python::Loading(percent),
            Event::Ready => {
                self.python = Python::Ready;
                self.python_bytes = 0;
                if self.has_numpy {
                    self.numpy_bytes = 0;
                }
                return self.send_request();
            }
            Event::Alive(step) => self.running_step = Some(step),
            Event::Verdict(verdict) => {
                self.verdicts.retain(|earlier| earlier.step != verdict.step);
                self.verdicts.push(*verdict);
            }
            Event::Output(text) => {
                self.console.push_str(&text);
                let mut start = self.console.len().saturating_sub(CONSOLE_BYTES);
                while !self.console.is_char_boundary(start) {
                    start += 1;
                }
                self.console.drain(..start);
            }
            Event::Files(files) => self.files = files,
            Event::Waiting => {
                self.python = Python::WaitingForInput;
                return self.send_next_answer();
            }
            Event::Outcome(outcome) => {
                self.python =
                    if outcome.case.is_some() { Python::Replaying } else { Python::Ready };
                self.outcome = Some(*outcome);
            }
        }
        None
    }

    /// A check goes on in a new worker, without the step that was running. Any other task ends.
    fn lose_worker(&mut self, trouble: Trouble) -> Option<Command> {
        let was_working = self.python == Python::Working;
        if was_working
            && let Some(request) = &mut self.request
            && request.task == Task::Check
            && let Some(step) = self.running_step.take()
            && !request.stuck.contains(&step)
        {
            request.stuck.push(step);
        } else if self.is_under_way() {
            self.trouble = Some(trouble);
        }
        // A Python that has failed to start is not started again without a press.
        if was_working { self.restart() } else { self.end_worker() }
    }

    fn restart(&mut self) -> Option<Command> {
        self.python = Python::Loading(0);
        Some(Command::Restart(format!(r#"{{"numpy":{}}}"#, self.has_numpy)))
    }

    fn end_worker(&mut self) -> Option<Command> {
        self.python = Python::Idle;
        self.has_numpy = false;
        Some(Command::End)
    }

    fn send_request(&mut self) -> Option<Command> {
        if !self.is_under_way() {
            return None;
        }
        self.python = Python::Working;
        self.running_step = None;
        serde_json::to_string(&self.request).ok().map(Command::Send)
    }

    /// A line for `input()` is sent as a plain string, where a request is an object.
    fn send_next_answer(&mut self) -> Option<Command> {
        if self.python != Python::WaitingForInput {
            return None;
        }
        let line = self.early_answers.pop_front()?;
        self.python = Python::Working;
        serde_json::to_string(&line).ok().map(Command::Send)
    }
}
