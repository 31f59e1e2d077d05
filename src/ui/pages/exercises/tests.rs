use std::fs;

use super::page::lesson_file;
use crate::{
    games::exercises::{Exercise, Lesson},
    text::Language,
};

#[test]
fn each_lesson_is_read_and_sets_the_functions_of_its_starter() {
    for language in [Language::French, Language::English] {
        for exercise in Exercise::ALL {
            let read = |name| fs::read_to_string(format!("python/{name}")).unwrap();
            let lesson: Lesson =
                serde_json::from_str(&read(lesson_file(exercise, language))).unwrap();
            let starter = read(format!("starters/{}", language.starter(exercise)));

            assert!(lesson.steps.iter().map(|step| &step.name).eq(exercise.steps()));
            for step in &lesson.steps {
                assert!(starter.contains(&format!("def {}:", step.header)), "{}", step.header);
            }
        }
    }
}
