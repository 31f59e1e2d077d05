//! How long a puzzle takes to make.

use std::hint::black_box;

use devinettes::rules::puzzle::{Grade, Id};
use devinettes::solver::puzzle;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::now;

const PUZZLES_PER_GRADE: usize = 500;
/// Each puzzle is made this often. Its best time counts, since a busy machine only ever adds to it.
const TIMINGS: usize = 3;

/// A table of the median and the worst time for the first puzzles of each grade.
#[wasm_bindgen]
pub fn puzzles() -> String {
    let mut lines = vec![
        "| Grade | Puzzles | Median, ms | Worst, ms |".to_owned(),
        "| --- | --- | --- | --- |".to_owned(),
    ];
    for grade in Grade::ALL {
        let ids = Id::first_of(grade).onwards().take(PUZZLES_PER_GRADE);
        let mut times: Vec<f64> = ids.map(best_time).collect();
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        lines.push(format!("| {} | {} | {median:.1} | {worst:.1} |", grade.get(), times.len()));
    }
    lines.join("\n")
}

fn best_time(id: Id) -> f64 {
    let time = |_| {
        let start = now();
        black_box(puzzle(id));
        now() - start
    };
    (0..TIMINGS).map(time).fold(f64::INFINITY, f64::min)
}
