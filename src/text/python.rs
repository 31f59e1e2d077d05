//! A file of test cases that pupils run against their own marking function, with plain Python.

use super::Language;
use crate::rules::phone::{Number, Rule};

/// The file, in which each `@WORD@` is still to be filled in.
const TEMPLATE: &str = include_str!("python_tests.py.in");

/// Secrets and guesses, from the plainest. Each later one catches a mistake that pupils make.
const CASES: [(&str, &str); 16] = [
    ("51784218", "49167813"),
    ("12345678", "12345678"),
    ("12345678", "87654321"),
    ("12341234", "56789056"),
    // Leading zeros, which a conversion to a whole number loses.
    ("01234567", "01234567"),
    ("00123456", "12345600"),
    ("00000007", "70000000"),
    ("98765432", "00000002"),
    // Digits that repeat in the guess, in the secret, and in both.
    ("51784218", "88800000"),
    ("51784218", "11111111"),
    ("77777777", "12345677"),
    ("11223344", "12341234"),
    ("33000000", "12333345"),
    // A copy in its place, to the right of one that is not.
    ("12345679", "90000009"),
    ("45000055", "55555123"),
    ("51784218", "79758225"),
];

impl Language {
    pub(crate) fn python_file_name(self, rule: Rule) -> String {
        match rule {
            Rule::Bac => say!(self, "tests_bac.py", "tests_bac.py"),
            Rule::Counted => say!(self, "tests_motus.py", "tests_counted.py"),
        }
    }

    /// How the pupil's function must be declared.
    pub(crate) fn python_signature(self) -> String {
        format!("{}({})", self.python_function(), say!(self, "secret, essai", "secret, guess"))
    }

    fn python_function(self) -> String {
        say!(self, "noter", "mark")
    }

    /// The test file for `rule`.
    pub(crate) fn python_tests(self, rule: Rule) -> String {
        let file = self.python_file_name(rule);
        let words = [
            ("@RULE@", format!("{}. {}", self.rule(rule), self.rule_meaning(rule))),
            (
                "@PASTE@",
                say!(
                    self,
                    "Écrivez votre fonction ci-dessous, puis lancez : python3 {0}",
                    "Write your function below, then run: python3 {0}",
                    &file,
                ),
            ),
            (
                "@OR_NAME@",
                say!(
                    self,
                    "Si elle est dans un autre fichier : python3 {0} mon_programme.py",
                    "If it is in another file: python3 {0} my_program.py",
                    &file,
                ),
            ),
            ("@SIGNATURE@", self.python_signature()),
            ("@FUNCTION@", self.python_function()),
            (
                "@CONTRACT@",
                say!(
                    self,
                    "Reçoit deux chaînes de chiffres. Renvoie les notes, en chaîne ou en liste.",
                    "Takes two strings of digits. Returns the marks, as a string or a list.",
                ),
            ),
            ("@UNWRITTEN@", say!(self, "fonction à écrire", "write this function")),
            (
                "@COLUMNS@",
                say!(self, "secret, essai, notes attendues", "secret, guess, marks expected"),
            ),
            (
                "@MISSING@",
                say!(self, "Fonction introuvable dans ce fichier :", "That file has no function"),
            ),
            ("@EXPECTED@", say!(self, "attendu", "expected")),
            ("@GOT@", say!(self, "obtenu", "got")),
            ("@PASSED@", say!(self, "tests réussis", "tests passed")),
            ("@CASES@", cases(rule)),
        ];
        let filled =
            words.iter().fold(TEMPLATE.to_owned(), |file, (key, word)| file.replace(key, word));
        // Code editors flag a no-break space as a mistake.
        filled.replace(super::grammar::NO_BREAK, " ")
    }
}

fn cases(rule: Rule) -> String {
    let line = |&(secret, guess): &(&str, &str)| {
        let clue = rule.clue(secret.parse::<Number>().ok()?, guess.parse().ok()?);
        Some(format!("    (\"{secret}\", \"{guess}\", \"{clue}\"),"))
    };
    CASES.iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use std::{fs, process::Command};

    use super::{
        Language::{English, French},
        *,
    };

    const BAC: &str = "
    return [1 if g == s else 2 if g in secret else 0 for s, g in zip(secret, guess)]";
    const COUNTED: &str = "
    spare = [s for s, g in zip(secret, guess) if s != g]
    marks = ''
    for s, g in zip(secret, guess):
        if s != g and g in spare:
            spare.remove(g)
            marks += '2'
        else:
            marks += '1' if s == g else '0'
    return marks";
    /// Hands the copies out from the left, without serving the exact places first.
    const ONE_PASS: &str = "
    spare, marks = list(secret), ''
    for s, g in zip(secret, guess):
        marks += '1' if s == g else '2' if g in spare else '0'
        if g in spare:
            spare.remove(g)
    return marks";
    const LOSES_ZEROS: &str = "
    secret, guess = str(int(secret)), str(int(guess))
    return [1 if g == s else 2 if g in secret else 0 for s, g in zip(secret, guess)]";

    /// Runs the test file under Python, on a program if one is given: its verdict, and what it says.
    fn run(language: Language, rule: Rule, program: Option<&str>) -> (bool, String) {
        let folder = tempfile::tempdir().unwrap();
        let (tests, own) = (folder.path().join("tests.py"), folder.path().join("own.py"));
        fs::write(&tests, language.python_tests(rule)).unwrap();
        fs::write(&own, program.unwrap_or_default()).unwrap();
        let mut python = Command::new("python3");
        let output = python.arg(tests).args(program.map(|_| own)).output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        (output.status.success(), said)
    }

    fn program(language: Language, body: &str) -> String {
        format!("def {}(secret, guess):{body}\n", language.python_function())
    }

    #[test]
    fn a_right_solution_passes_every_case() {
        for (language, rule, body) in [(French, Rule::Bac, BAC), (English, Rule::Counted, COUNTED)]
        {
            let (passed, said) = run(language, rule, Some(&program(language, body)));
            assert!(passed && said.starts_with("16/16 tests"), "{said}");
        }
    }

    #[test]
    fn each_usual_mistake_fails_and_is_shown_its_case() {
        for (rule, body, case) in [
            (Rule::Bac, COUNTED, "mark('51784218', '88800000'): expected 22200000, got 22000000"),
            (Rule::Counted, BAC, "mark('51784218', '88800000'): expected 22000000, got 22200000"),
            (
                Rule::Counted,
                ONE_PASS,
                "mark('12345679', '90000009'): expected 00000001, got 20000001",
            ),
            (
                Rule::Bac,
                LOSES_ZEROS,
                "mark('01234567', '01234567'): expected 11111111, got 1111111",
            ),
        ] {
            let (passed, said) = run(English, rule, Some(&program(English, body)));
            assert!(!passed && said.contains(case), "{said}");
        }
    }

    #[test]
    fn a_function_that_is_unwritten_or_missing_is_said_to_be() {
        for (program, message) in [(None, "fonction à écrire"), (Some(""), "introuvable")] {
            let (passed, said) = run(French, Rule::Bac, program);
            assert!(!passed && said.contains(message) && !said.contains("Traceback"), "{said}");
        }
    }
}
