//! The class's table, as a spreadsheet reads it.

use std::rc::Rc;

use super::Language;
use crate::{
    challenge::{BYTE_ORDER_MARK, ClassRow, Column, Invitation, Table, csv, text_cell},
    games::RoundSummary,
    profile::Clock,
    rules::Status,
};

impl Language {
    /// A line for each name of the class list, in its order, then for each other row in the order
    /// in which they are `shown`. Hidden names leave the list out, since it would give them away.
    pub(crate) fn spreadsheet(
        self,
        invitation: &Invitation,
        table: &Table,
        shown: &[Rc<ClassRow>],
        hides_names: bool,
        clock: &dyn Clock,
    ) -> Vec<Vec<String>> {
        let mut columns = Column::of(table.challenge);
        columns.retain(|column| !matches!(column, Column::Rank | Column::Name));
        let mut heading = vec![self.name()];
        heading.extend(columns.iter().map(|&column| self.column(column)));
        heading.extend([say!(self, "Remarques", "Remarks"), self.challenge()]);

        let title = text_cell(&self.invitation(invitation));
        let line_of = |name: &str, row: Option<&Rc<ClassRow>>, remarks: String| {
            let mut cells = vec![text_cell(name)];
            for &column in &columns {
                let cell = row.map(|row| self.spreadsheet_cell(row, column, clock));
                cells.push(cell.unwrap_or_default());
            }
            cells.extend([remarks, title.clone()]);
            cells
        };
        let mut lines = vec![heading];
        if !hides_names {
            for line in table.lines() {
                let remarks = match line.row {
                    Some(row) => self.remarks(row, hides_names),
                    None if line.is_claimed => say!(
                        self,
                        "un résultat plus bas est peut-être le sien",
                        "a result further down may be theirs"
                    ),
                    None => say!(self, "pas rendu", "not handed in"),
                };
                lines.push(line_of(line.name, line.row, remarks));
            }
        }
        for row in shown.iter().filter(|row| hides_names || row.line.is_none()) {
            let remarks = self.remarks(row, hides_names);
            lines.push(line_of(&self.pupil(row, hides_names), Some(row), remarks));
        }
        lines
    }

    /// The text of a file that a spreadsheet of this language opens with a double click.
    pub(crate) fn csv_file(self, lines: &[Vec<String>]) -> String {
        let separator = match self {
            Self::French => ";",
            Self::English => ",",
        };
        [BYTE_ORDER_MARK, &csv(lines, separator)].concat()
    }

    /// Like [`Self::cell`], but with words and whole dates where the page has signs.
    fn spreadsheet_cell(self, row: &ClassRow, column: Column, clock: &dyn Clock) -> String {
        match column {
            Column::Method => {
                row.tally.method().map(|percent| percent.to_string()).unwrap_or_default()
            }
            Column::Round(index) => match row.round(index) {
                Some(RoundSummary { status: Status::Won, guesses }) => guesses.to_string(),
                Some(round) => self.round_result(round),
                None => String::new(),
            },
            Column::When => format!("{} {}", clock.date_of(row.at), time_of_day(row.at, clock)),
            Column::Rank
            | Column::Name
            | Column::Won
            | Column::Guesses
            | Column::Score
            | Column::Help => self.cell(row, column, clock),
        }
    }
}

pub(super) fn time_of_day(at: u64, clock: &dyn Clock) -> String {
    let minutes = clock.minute_of_day(at);
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}
