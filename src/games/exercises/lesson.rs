//! What an exercise's steps say, as `python/lessons/phone.fr.json` and its like hold it.
//!
//! ```json
//! {"steps": [{"step": "mark", "function": "noter", "header": "noter(tel, p)",
//!             "title": "Donner les marques", "statement": ["Renvoyez les marques de `p`."],
//!             "example": ">>> noter(…)", "hints": ["…", "…"], "solution": "def noter(tel, p): …",
//!             "algorithm": {"text": "Fonction noter …", "objects": [["i", "Entier"]]}}]}
//! ```

use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
pub(crate) struct Lesson {
    pub(crate) steps: Vec<Step>,
}

/// A function to write. In its statement and its hints, code stands between backticks.
#[derive(Debug, PartialEq, Deserialize)]
pub(crate) struct Step {
    /// The function's English name, which identifies the step in both languages.
    #[serde(rename = "step")]
    pub(crate) name: String,
    pub(crate) function: String,
    /// The function with its parameters.
    pub(crate) header: String,
    pub(crate) title: String,
    pub(crate) statement: Vec<String>,
    pub(crate) example: String,
    pub(crate) hints: Vec<String>,
    pub(crate) solution: String,
    pub(crate) algorithm: Option<Algorithm>,
}

/// The solution in the notation of the Tunisian exam.
#[derive(Debug, PartialEq, Deserialize)]
pub(crate) struct Algorithm {
    pub(crate) text: String,
    /// Each local object, with its type.
    pub(crate) objects: Vec<(String, String)>,
}
