//! Which line of the class list each result goes to.

use proptest::{collection::vec, prop_assert_eq, proptest, sample::select};

use super::{
    reading::{Played, guessing, table},
    seeded,
};
use crate::{
    challenge::{Assignment, Line, Table},
    rules::Tables,
};

/// Results that are signed with `names`. Their ids count from 0.
fn signed(names: &[&str]) -> Vec<Played> {
    (0..).zip(names).map(|(id, name)| guessing(id, name, &[&[1, 37]])).collect()
}

/// The ids on each line of the list.
fn on_lines(table: &Table) -> Vec<Vec<u64>> {
    let ids =
        |line: &Line| line.row.iter().flat_map(|row| &row.pupils).map(|pupil| pupil.id).collect();
    table.lines().iter().map(ids).collect()
}

fn placed(names: &[&str], list: &str) -> Vec<Vec<u64>> {
    on_lines(&table(1, signed(names), list))
}

/// Does what the teacher's two presses do, for the row that holds `id`.
fn give(played: &mut [Played], list: &str, id: u64, line: Option<usize>) -> Table {
    let before = table(1, played.to_vec(), list);
    let row = before.rows.iter().find(|row| row.pupils.iter().any(|pupil| pupil.id == id));
    for (id, assignment) in before.assignments(row.unwrap(), line) {
        played[id as usize].0.assignment = Some(assignment);
    }
    table(1, played.to_vec(), list)
}

const NOBODY: Vec<u64> = Vec::new();

#[test]
fn a_name_matches_whatever_its_case_accents_spaces_order_and_arabic_variants() {
    for (listed, typed) in [
        ("MARTIN Zoé", "zoe martin"),
        ("N’Diaye Jean-Luc", "Jean Luc NDIAYE"),
        ("LŒUILLET Lætitia", "laetitia loeuillet"),
        ("BEN SALAH Amine", "Amine Bensalah"),
        ("BENSALAH Mohamed Amine", "amine mohamed ben salah"),
        ("BEN SALAH Abdelkader", "Abdel Kader Bensalah"),
        ("فاطمة بن علي", "فاطمه بن على"),
        ("لَيْلى أحمد", "احمـــد ليلي"),
        ("عبد الله", "عبدالله"),
        ("🎲", "🎲"),
    ] {
        assert_eq!(placed(&[typed], listed), [[0]], "{typed}");
    }
    for (listed, typed) in [("Marie", "Maire"), ("Amine B.", "Amine"), ("?", "-"), ("?", "")] {
        assert_eq!(placed(&[typed], listed), [NOBODY], "{typed}");
    }
}

#[test]
fn an_exact_spelling_goes_to_its_line_before_any_that_is_alike() {
    let list = "Ali Mohamed\nMohamed Ali";
    assert_eq!(placed(&["Mohamed Ali", "Ali Mohamed"], list), [[1], [0]]);
    assert_eq!(placed(&["Mohamed Ali"], list), [NOBODY, vec![0]]);
    assert_eq!(placed(&["m zoe", "Zoé M"], "Zoé M"), [[1]]);
}

#[test]
fn a_result_that_fits_several_lines_waits_even_if_only_one_of_them_is_free() {
    let table = table(1, signed(&["Ali Mohamed", "ali mohamed"]), "Ali Mohamed\nMohamed Ali");
    assert_eq!(on_lines(&table), [vec![0], NOBODY]);
    assert_eq!((table.unplaced_rows(), table.missing()), (1, vec!["Mohamed Ali"]));
    assert!(table.lines()[1].is_claimed);
}

#[test]
fn results_that_fit_one_line_equally_well_wait_and_are_pointed_out() {
    for names in [["Lina Petit", "Lina Petit"], ["lina petit", "Petit Lina"]] {
        let table = table(1, signed(&names), "Lina Petit");
        assert_eq!(on_lines(&table), [NOBODY]);
        assert!(table.rows.iter().all(|row| row.is_unplaced() && row.has_second_result));
    }
}

#[test]
fn two_devices_of_one_pupil_do_not_hide_an_absent_namesake() {
    let list = "Lina\nSami\nLina";
    let mut played = signed(&["Lina", "Lina"]);
    assert_eq!(on_lines(&table(1, played.clone(), list)), [NOBODY; 3]);
    assert_eq!(on_lines(&give(&mut played, list, 0, Some(2))), [NOBODY, NOBODY, vec![0]]);
    let table = give(&mut played, list, 1, Some(2));
    assert_eq!(on_lines(&table), [NOBODY, NOBODY, vec![0, 1]]);
    assert_eq!(table.missing(), ["Lina", "Sami"]);
}

#[test]
fn namesakes_are_pointed_out_until_each_has_a_line() {
    let pointed_out = |table: Table| table.rows.iter().filter(|row| row.has_second_result).count();
    let mut played = signed(&["Lina", "lina", "Sami", "", ""]);
    assert_eq!(pointed_out(table(1, played.clone(), "")), 2);
    assert_eq!(pointed_out(give(&mut played, "Lina\nLina", 0, Some(1))), 2);
    assert_eq!(pointed_out(give(&mut played, "Lina\nLina", 1, Some(0))), 0);
}

#[test]
fn two_results_on_each_others_lines_can_be_swapped() {
    let list = "Ali Mohamed\nMohamed Ali";
    let mut played = signed(&["Ali Mohamed", "Mohamed Ali"]);
    let halfway = give(&mut played, list, 0, Some(1));
    assert_eq!((on_lines(&halfway), halfway.unplaced_rows()), (vec![NOBODY, vec![0]], 1));
    assert_eq!(on_lines(&give(&mut played, list, 1, Some(0))), [[1], [0]]);
    assert_eq!(on_lines(&give(&mut played, list, 1, Some(1))), [NOBODY, vec![1]]);
}

#[test]
fn a_second_device_joins_a_row_until_the_row_is_given_to_nobody() {
    let mut played = vec![guessing(0, "Lina", &[&[1, 37]]), guessing(1, "Lili", &[&[37]])];
    let joined = give(&mut played, "Lina", 1, Some(0));
    let [row] = &joined.rows[..] else { panic!("not one row") };
    assert_eq!((row.name(), row.tally.guesses, row.has_second_result), ("Lina", 2, true));

    let parted = give(&mut played, "Lina", 1, None);
    assert_eq!((parted.rows.len(), parted.missing(), parted.unplaced_rows()), (2, vec!["Lina"], 0));
}

#[test]
fn a_given_row_follows_its_name_into_a_new_list_and_is_matched_again_if_that_name_goes() {
    let mut played = signed(&["Lili"]);
    give(&mut played, "Lina\nLina", 0, Some(1));
    assert_eq!(on_lines(&table(1, played.clone(), "Al\nLina\nLina")), [NOBODY, NOBODY, vec![0]]);
    assert_eq!(on_lines(&table(1, played, "Lina\nLili")), [NOBODY, vec![0]]);
}

#[test]
fn a_row_given_to_a_bare_name_takes_a_free_line_or_joins_the_one_that_spells_it() {
    let given = |names: &[&str], list| {
        let mut played = signed(names);
        for (pupil, _) in played.iter_mut().filter(|(pupil, _)| pupil.name != "Lina") {
            pupil.assignment = Some(Assignment::Name("Lina".to_owned()));
        }
        on_lines(&table(1, played, list))
    };
    assert_eq!(given(&["Lili", "Lina"], "Lina"), [[0, 1]]);
    assert_eq!(given(&["Lili", "Lilou"], "Lina\nLina"), [[0], [1]]);
}

#[test]
fn every_line_is_offered_for_a_row_with_the_likeliest_first() {
    let list = "ADAM Zoé\nBOYER Tom\nPETIT Lina\nROUSSEL Maëlle\nWEBER Hugo";
    let offered = |name| {
        let table = table(1, signed(&[name, "Zoé Adam"]), list);
        let row = table.rows.iter().find(|row| row.id() == 0).unwrap();
        Vec::from_iter(table.lines_for(row, &Tables).iter().map(|line| line.index))
    };
    assert_eq!(offered("Maele Rousel"), [3, 1, 2, 4, 0]);
    assert_eq!(offered("Lili"), [2, 1, 3, 4, 0]);
    assert_eq!(offered("Zoé"), [0, 1, 2, 3, 4]);
    assert_eq!(offered("xx"), [1, 2, 3, 4, 0]);

    let table = table(1, signed(&["mohamed ali"]), "ALI Mohamed\nMOHAMED Ali");
    assert_eq!(table.lines_for(&table.rows[0], &Tables)[0].name, "MOHAMED Ali");
}

const NAMES: [&str; 5] = ["Ali Mohamed", "Mohamed Ali", "ali mohamed", "Lina", "Lili"];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_row_can_be_given_to_any_line_and_no_result_is_lost(
        names in vec(select(&NAMES[..]), 4),
        list in vec(select(&NAMES[..]), 3),
        presses in vec((0..4_u64, 0..3_usize), 1..6),
    ) {
        let list = list.join("\n");
        let mut played = signed(&names);
        for (id, line) in presses {
            let table = give(&mut played, &list, id, Some(line));
            prop_assert_eq!(on_lines(&table).iter().position(|ids| ids.contains(&id)), Some(line));
            prop_assert_eq!(table.rows.iter().map(|row| row.pupils.len()).sum::<usize>(), 4);
        }
    }
}
