//! Finding the names in a class list as a school's software, a spreadsheet or a document gives it.
//!
//! Each of these gives `ROUSSEL Maëlle`. There are more in `tests/data/class-lists`.
//!
//! ```text
//! Prénom,"Nom de famille",Groupes        Classe de 3e B
//! Maëlle,"ROUSSEL",3B                    1. ROUSSEL Maëlle
//!
//! 1;ROUSSEL;Maëlle;14/02/2012;F          ROUSSEL, Maëlle
//! ```
//!
//! Where a row of headings names the columns, it decides. Otherwise the cells are judged by their
//! looks.

mod cells;
mod rows;
mod words;

use self::{
    cells::{
        has_digit, is_full_name, is_in_capitals, is_never_a_name, may_be_a_name,
        names_a_class_or_a_year, without_details, without_list_mark,
    },
    rows::{Row, rows_of},
    words::Heading,
};
use super::{ClassList, ListError, plain_words};
use crate::rules::Alphabet;

/// In bytes. That is 2,000 for each of the most pupils that a list can have.
const MAX_TEXT_LENGTH: usize = 1_000_000;
/// A list may have a title, a heading or a total beside each name, but no more.
const MAX_ROWS: usize = 2 * ClassList::MAX_NAMES;
/// The headings are looked for in so many rows at the top.
const MAX_TITLE_ROWS: usize = 10;

/// What was read in a pasted text.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct PastedList {
    pub(crate) list: ClassList,
    /// The lines in which no pupil was found, so that the teacher can see a mistake.
    pub(crate) left_out: Vec<String>,
}

impl PastedList {
    /// A blank text gives an empty list.
    pub(crate) fn read(text: &str, alphabet: &dyn Alphabet) -> Result<Self, ListError> {
        if text.len() > MAX_TEXT_LENGTH {
            return Err(ListError::TooLong);
        }
        let (rows, separator) = rows_of(text);
        if rows.len() > MAX_ROWS {
            return Err(ListError::TooLong);
        }
        check_one_pupil_on_each_line(&rows, alphabet)?;
        let names = match find_headings(&rows, alphabet) {
            Some(headings) => names_under_headings(&rows, &headings),
            None => names_by_their_looks(&rows, separator, alphabet)?,
        };
        let mut pasted = Self::default();
        for (row, name) in rows.iter().zip(names) {
            let is_title = name.contains(':') || words::is_title(&plain_words(&name, alphabet));
            if is_title || is_never_a_name(&name) {
                pasted.left_out.push(row.filled_cells().join(" "));
            } else {
                pasted.list.push(&alphabet.compose(&name), row.line)?;
            }
        }
        if pasted.list.is_empty() && !rows.is_empty() { Err(ListError::NoName) } else { Ok(pasted) }
    }
}

/// Refuses two layouts that would otherwise give a wrong list without a word.
fn check_one_pupil_on_each_line(rows: &[Row], alphabet: &dyn Alphabet) -> Result<(), ListError> {
    // Some word processors copy a table with each cell on a line of its own: « Nom », « Prénom »…
    let top = &rows[..rows.len().min(MAX_TITLE_ROWS)];
    let has_alone = |heading| top.iter().any(|row| lone_heading(row, alphabet) == Some(heading));
    if has_alone(Heading::GivenName) && (has_alone(Heading::Name) || has_alone(Heading::Surname)) {
        return Err(ListError::OneCellOnEachLine);
    }

    // A sheet may have pupils 1 to 15 on the left, and go on with pupil 16 beside pupil 1.
    let number_of = |cell: &str| cell.trim_end_matches('.').parse::<usize>().ok();
    let numbered: Vec<&Row> = rows.iter().filter(|row| number_of(row.cell(0)).is_some()).collect();
    // The first pupil's age or mark could be 16 by chance, so the second row must have 17 as well.
    let goes_on = |index: usize| {
        let number = numbered.len() + index + 1;
        let cells = numbered[index].filled_cells();
        cells.windows(2).any(|pair| number_of(pair[0]) == Some(number) && may_be_a_name(pair[1]))
    };
    if numbered.len() >= 2 && goes_on(0) && goes_on(1) {
        return Err(ListError::SeveralNames(numbered[0].line));
    }
    Ok(())
}

/// What `row` announces, if it holds a heading and nothing else.
fn lone_heading(row: &Row, alphabet: &dyn Alphabet) -> Option<Heading> {
    let [only] = row.filled_cells()[..] else { return None };
    words::heading(&plain_words(only, alphabet))
}

struct Headings {
    /// The index of their row.
    row: usize,
    /// The columns that make a name. A surname comes first, as it does in a mark book.
    name_columns: Vec<usize>,
}

/// The row of headings that has the most columns of names, if there is one.
fn find_headings(rows: &[Row], alphabet: &dyn Alphabet) -> Option<Headings> {
    let mut best: Option<Headings> = None;
    for (index, row) in rows.iter().enumerate().take(MAX_TITLE_ROWS) {
        // « Nom » alone says nothing of the columns: `ROUSSEL, Maëlle` may follow it.
        if row.filled_cells().len() < 2 {
            continue;
        }
        let name_columns = name_columns(row, alphabet);
        // In `ROUSSEL;Maëlle;Élève`, the last word is a role that the next row has too.
        let next_row = rows.get(index + 1);
        let is_repeated =
            |&column: &usize| next_row.is_none_or(|next| next.cell(column) == row.cell(column));
        if name_columns.len() > best.as_ref().map_or(0, |best| best.name_columns.len())
            && !name_columns.iter().any(is_repeated)
        {
            best = Some(Headings { row: index, name_columns });
        }
    }
    best
}

/// The columns that `row` says are those of the pupils' names, if it is a row of headings.
fn name_columns(row: &Row, alphabet: &dyn Alphabet) -> Vec<usize> {
    const MAX_COLUMNS: usize = 100;
    let cells = row.cells.iter().take(MAX_COLUMNS);
    let headings: Vec<_> = cells.map(|cell| words::heading(&plain_words(cell, alphabet))).collect();
    let column = |wanted| headings.iter().position(|&heading| heading == Some(wanted));
    let surname = column(Heading::Surname);
    let given_name = column(Heading::GivenName);
    match (surname, given_name, column(Heading::Name), column(Heading::FullName)) {
        (Some(surname), Some(given_name), _, _)
        | (None, Some(given_name), Some(surname), _)
        | (Some(surname), None, Some(given_name), _) => vec![surname, given_name],
        (_, _, Some(only), _) | (_, _, _, Some(only)) | (Some(only), ..) | (_, Some(only), ..) => {
            vec![only]
        }
        (None, None, None, None) => Vec::new(),
    }
}

/// A name for each row. It is empty for the headings and the title above them.
fn names_under_headings(rows: &[Row], headings: &Headings) -> Vec<String> {
    let mut names = vec![String::new(); headings.row + 1];
    for row in &rows[headings.row + 1..] {
        let mut parts: Vec<&str> = Vec::new();
        for &column in &headings.name_columns {
            parts.push(without_list_mark(row.cell(column)));
        }
        // A spreadsheet's heading may be merged over the surname and the given name.
        if let [only] = headings.name_columns[..]
            && rows[headings.row].cell(only + 1).is_empty()
            && may_be_a_name(row.cell(only + 1))
        {
            parts.push(row.cell(only + 1));
        }
        names.push(without_details(&parts.join(" ")));
    }
    names
}

/// A name for each row of a list that has no headings. It is empty for a row that has none.
fn names_by_their_looks(
    rows: &[Row],
    separator: u8,
    alphabet: &dyn Alphabet,
) -> Result<Vec<String>, ListError> {
    let categories = category_columns(rows, alphabet);
    let mut candidates: Vec<Vec<&str>> =
        rows.iter().map(|row| name_cells(row, &categories)).collect();
    for cells in &mut candidates[..title_rows(rows, alphabet)] {
        cells.clear();
    }

    // After a full name, another cell of words is a town or an option. After a surname, it is the
    // given name. The whole column decides, since some surnames have two words.
    let pairs: Vec<&[&str]> = candidates.iter().filter_map(|cells| cells.get(..2)).collect();
    let starts_with_full_name =
        |pair: &&&[&str]| is_full_name(pair[0]) && !is_surname_then_given_name(pair);
    let has_full_names = 10 * pairs.iter().filter(starts_with_full_name).count() >= 9 * pairs.len();
    let has_two_full_names = has_full_names && pairs.iter().all(|pair| is_full_name(pair[1]));
    // `Léa, Tom, Zoé` may be three pupils, whereas `ROUSSEL, Maëlle, Tunis` is one.
    let may_be_an_enumeration = (separator == b',' || pairs.len() == 1)
        && !pairs.iter().all(|pair| is_surname_then_given_name(pair));

    let mut names = Vec::new();
    for (row, cells) in rows.iter().zip(&candidates) {
        if cells.len() >= 2 && has_two_full_names || cells.len() >= 3 && may_be_an_enumeration {
            return Err(ListError::SeveralNames(row.line));
        }
        let name_parts = cells.len().min(if has_full_names { 1 } else { 2 });
        names.push(without_details(&cells[..name_parts].join(" ")));
    }
    Ok(names)
}

fn is_surname_then_given_name(pair: &[&str]) -> bool {
    matches!(pair, [first, second] if is_in_capitals(first) && !is_in_capitals(second))
}

/// The first cells of `row` that stand side by side and look like a name.
fn name_cells<'a>(row: &'a Row, categories: &[usize]) -> Vec<&'a str> {
    // A line by itself is a name whatever it looks like: a teacher may call a pupil `007`.
    if let [only] = &row.cells[..] {
        return vec![without_list_mark(only)];
    }
    let mut found = Vec::new();
    for (column, cell) in row.cells.iter().enumerate() {
        let cell = if column == 0 { without_list_mark(cell) } else { cell };
        let is_name = may_be_a_name(cell) && !categories.contains(&column);
        if is_name && (found.is_empty() || !has_digit(cell)) {
            found.push(cell);
        } else if !found.is_empty() && !cell.is_empty() {
            break;
        }
    }
    found
}

/// The columns that are mostly made of words such as « Féminin » or « Externe ».
fn category_columns(rows: &[Row], alphabet: &dyn Alphabet) -> Vec<usize> {
    // Names are among the first columns, and some rows are enough to judge.
    const COLUMNS: usize = 8;
    const ROWS: usize = 20;
    let mut categories = Vec::new();
    for column in 0..COLUMNS {
        let cells = rows.iter().take(ROWS).filter(|row| row.filled_cells().len() > 1);
        let cells: Vec<&str> =
            cells.map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
        let known = cells.iter().filter(|cell| words::is_category(&plain_words(cell, alphabet)));
        if 2 * known.count() > cells.len() {
            categories.push(column);
        }
    }
    categories
}

/// How many rows at the top are a title or unknown headings. They are known by differing from all
/// the rows below them.
fn title_rows(rows: &[Row], alphabet: &dyn Alphabet) -> usize {
    let is_one_cell = |row: &Row| row.filled_cells().len() == 1;
    let is_a_title_with_a_figure =
        |row: &Row| is_one_cell(row) && names_a_class_or_a_year(without_list_mark(row.cell(0)));
    let is_a_known_title = |row: &&Row| words::is_title(&plain_words(row.cell(0), alphabet));
    let is_heading =
        |cell: &&str| !cell.contains('@') && words::is_other_heading(&plain_words(cell, alphabet));

    // Up to three lines above the heading of a single column.
    let heading = rows.iter().take(4).position(|row| lone_heading(row, alphabet).is_some());
    if let Some(index) = heading
        && index > 0
    {
        return index;
    }
    // `Technologie` above rows of several cells.
    let mut count = rows.iter().take_while(|row| is_one_cell(row)).count();
    if 2 * count >= rows.len() || rows[count..].iter().any(is_one_cell) {
        // `3e B` above names that have no such figure.
        let is_title = |row: &&Row| is_a_title_with_a_figure(row) || is_a_known_title(row);
        count = rows.iter().take_while(is_title).count();
        if 2 * count >= rows.len() || rows[count..].iter().any(is_a_title_with_a_figure) {
            count = 0;
        }
    }
    // `Inscrit;Sexe;Âge`, where only the headings of other columns are known.
    if let Some(row) = rows.get(count)
        && !is_one_cell(row)
        && row.filled_cells().iter().any(is_heading)
    {
        count += 1;
    }
    count
}
