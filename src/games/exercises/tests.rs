use super::*;

fn request(task: Task, program: &str) -> Request {
    Request {
        task,
        exercise: "phone",
        language: "fr",
        program: program.to_owned(),
        files: String::new(),
        stuck: Vec::new(),
    }
}

fn verdict(step: &str, result: StepResult) -> Box<Verdict> {
    Box::new(Verdict {
        step: step.to_owned(),
        result,
        call: String::new(),
        expected: String::new(),
        got: String::new(),
        sentences: Vec::new(),
        line: None,
        case: None,
    })
}

fn hear(session: &mut Session, event: Event) -> Option<Command> {
    session.update(Action::Heard(event))
}

/// A session whose started Python has just been sent `task`.
fn working_on(task: Task) -> Session {
    let mut session = Session::default();
    session.update(Action::Ask(request(task, "pass")));
    assert!(matches!(hear(&mut session, Event::Ready), Some(Command::Send(_))));
    session
}

fn restart(numpy: bool) -> Option<Command> {
    Some(Command::Restart(format!(r#"{{"numpy":{numpy}}}"#)))
}

#[test]
fn python_starts_at_the_first_press_and_then_serves_the_next() {
    let mut session = Session::default();
    hear(&mut session, Event::Offer(6, 5));
    assert_eq!(session.bytes_to_download("# import numpy"), 6);
    assert_eq!(session.bytes_to_download("from numpy import array"), 11);

    assert_eq!(session.update(Action::Ask(request(Task::Check, ""))), restart(false));
    assert_eq!(session.python.name(), "loading");
    hear(&mut session, Event::Ready);
    hear(&mut session, Event::Outcome(verdict("", StepResult::Right)));
    assert_eq!((session.python.name(), session.bytes_to_download("import numpy")), ("ready", 5));
    assert!(matches!(session.update(Action::Ask(request(Task::Run, ""))), Some(Command::Send(_))));
}

#[test]
fn numpy_comes_with_the_first_program_that_imports_it() {
    let mut session = working_on(Task::Check);
    hear(&mut session, Event::Outcome(verdict("", StepResult::Right)));
    assert_eq!(
        session.update(Action::Ask(request(Task::Run, "import numpy as np"))),
        restart(true)
    );
}

#[test]
fn a_press_while_python_loads_replaces_the_one_before() {
    let mut session = Session::default();
    session.update(Action::Ask(request(Task::Check, "")));
    assert_eq!(session.update(Action::Ask(request(Task::Run, ""))), None);
    let Some(Command::Send(sent)) = hear(&mut session, Event::Ready) else { panic!() };
    assert!(sent.contains(r#""task":"run""#), "{sent}");
}

#[test]
fn a_check_goes_on_without_the_step_that_silenced_or_crashed_python() {
    for loss in [Action::Silence, Action::Heard(Event::Crashed)] {
        let mut session = working_on(Task::Check);
        hear(&mut session, Event::Alive("mark".to_owned()));
        assert_eq!(session.update(loss.clone()), restart(false));
        let Some(Command::Send(sent)) = hear(&mut session, Event::Ready) else { panic!() };
        assert!(sent.contains(r#""stuck":["mark"]"#), "{sent}");

        // If that does not help, the check ends, rather than start Python for ever.
        hear(&mut session, Event::Alive("mark".to_owned()));
        session.update(loss);
        assert!(session.trouble.is_some());
        assert_eq!(hear(&mut session, Event::Ready), None);
    }
}

#[test]
fn stopping_a_run_keeps_its_output_and_its_files_and_does_not_run_it_again() {
    let mut session = working_on(Task::Run);
    hear(&mut session, Event::Output("Bonjour".to_owned()));
    hear(&mut session, Event::Files("scores".to_owned()));
    assert_eq!(session.update(Action::Stop), restart(false));
    assert_eq!(hear(&mut session, Event::Ready), None);
    assert_eq!((session.console.as_str(), session.files.as_str()), ("Bonjour", "scores"));
    assert_eq!(session.trouble, Some(Trouble::StoppedByPupil));
}

#[test]
fn a_failed_download_waits_for_the_next_press() {
    let mut session = Session::default();
    session.update(Action::Ask(request(Task::Check, "")));
    assert_eq!(hear(&mut session, Event::Offline), Some(Command::End));
    assert_eq!((session.python, session.trouble), (Python::Idle, Some(Trouble::Offline)));
    assert_eq!(session.update(Action::Ask(request(Task::Check, ""))), restart(false));
}

#[test]
fn lines_typed_ahead_are_answered_in_order_and_input_may_wait_for_ever() {
    let mut session = working_on(Task::Run);
    for line in ["50", "25"] {
        assert_eq!(session.update(Action::Answer(line.to_owned())), None);
    }
    for sent in [r#""50""#, r#""25""#] {
        assert_eq!(hear(&mut session, Event::Waiting), Some(Command::Send(sent.to_owned())));
    }
    assert_eq!(hear(&mut session, Event::Waiting), None);
    assert_eq!(session.patience_ms(), None);
}

#[test]
fn the_console_keeps_the_end_of_a_long_output() {
    let mut session = working_on(Task::Run);
    hear(&mut session, Event::Output("é".repeat(30_000)));
    hear(&mut session, Event::Output("fin".to_owned()));
    assert!(session.console.len() <= 20_000 && session.console.ends_with("éfin"));
}

#[test]
fn a_check_shows_the_step_that_the_pupil_was_working_on() {
    use StepResult::{Missing, Right, Wrong};
    let cases = [
        ([Right, Missing, Missing], "", "a", "a"),
        // The next function was written without a change of step.
        ([Right, Right, Missing], "a", "a", "b"),
        ([Right, Wrong, Missing], "a", "a", "b"),
        // A step that was given up on does not hide a success.
        ([Wrong, Right, Missing], "", "b", "b"),
        ([Wrong, Wrong, Missing], "", "b", "b"),
        // A whole file was opened.
        ([Right, Right, Wrong], "", "a", "c"),
        ([Right, Missing, Missing], "a", "b", "b"),
    ];
    for (results, solved, shown, expected) in cases {
        let mut session = working_on(Task::Check);
        for (step, result) in ["a", "b", "c"].into_iter().zip(results) {
            hear(&mut session, Event::Verdict(verdict(step, result)));
        }
        assert_eq!(session.step_after_check(shown, &[solved]), expected, "{results:?} {shown}");
    }
}

#[test]
fn a_file_opens_as_it_would_be_typed_or_is_refused_with_its_cause() {
    assert_eq!(program_in_file("a.py.txt", "a\r\nb\r\n").as_deref(), Ok("a\nb\n"));
    assert!(program_in_file("a.py", &"é".repeat(MAX_CHARACTERS)).is_ok());
    assert_eq!(program_in_file("a.py", &"a".repeat(MAX_CHARACTERS + 1)), Err(FileError::TooLong));
    assert_eq!(program_in_file("a.py", "#\0 \0"), Err(FileError::NotUtf8));
    assert_eq!(program_in_file("a.ipynb", "{}"), Err(FileError::Notebook));
}

#[test]
fn a_search_that_leaves_one_number_wins_only_if_the_function_returns_it() {
    let case = Case::Search { low: 1, high: 100, secret: Some(100), questions: vec![(99, 1); 2] };
    for (result, expected) in
        [(StepResult::Right, Some(2)), (StepResult::Wrong, None), (StepResult::Stopped, None)]
    {
        let game = Verdict { case: Some(case.clone()), ..*verdict("find", result) };
        assert_eq!(game.guesses_to_win(), expected, "{result:?}");
    }
}
