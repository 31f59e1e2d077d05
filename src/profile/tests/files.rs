//! Exporting a file and merging one in.

use serde_json::{Value, json};

use super::{
    version_1::{EXPORT, RECORDS},
    visits::{blocked, fresh},
};
use crate::{
    profile::file::{ImportError, Imported},
    store::disk::Disk,
};

fn sample() -> Value {
    serde_json::from_str(EXPORT).unwrap()
}

#[test]
fn an_export_names_its_format_and_gives_each_record_an_id_of_its_own() {
    let profile = fresh();
    assert_eq!(fresh().import(&profile.export()), Ok(Imported::default()));
    profile.win_every_game();
    let file: Value = serde_json::from_str(&profile.export()).unwrap();
    assert_eq!((&file["format"], &file["version"]), (&json!("devinettes"), &json!(1)));
    let ids = file["records"].as_array().unwrap().iter().filter_map(|record| record["id"].as_str());
    assert_eq!(ids.collect::<std::collections::BTreeSet<_>>().len(), 5);
}

#[test]
fn importing_makes_a_union_with_nothing_doubled() {
    for profile in [fresh(), blocked()] {
        profile.win_every_game();
        let own = profile.records();
        for (added, known) in [(RECORDS, 0), (0, RECORDS)] {
            let imported = profile.import(EXPORT);
            assert_eq!(imported, Ok(Imported { added, known, left_out: 0 }));
        }
        assert_eq!(profile.records()[RECORDS..], own);
    }
}

#[test]
fn harmless_variants_of_a_file_import_alike() {
    let mut extended = sample();
    extended["note"] = json!({ "class": [1, 2.5, null, "\"]}"] });
    extended["records"][0]["comment"] = json!([{ "seen": true }]);
    for text in [
        EXPORT.replace('\n', "\r\n"),
        EXPORT.replace('é', r"\u00e9"),
        EXPORT.replace(":1,", ":1.0,"),
        // `Value` sorts the keys.
        format!("\n\t{:#} ", sample()),
        extended.to_string(),
    ] {
        let profile = fresh();
        profile.import(&text).unwrap();
        assert_eq!(profile.export(), EXPORT);
    }
}

#[test]
fn a_file_that_is_no_export_is_refused_with_its_cause_and_changes_nothing() {
    use ImportError::{Empty, Newer, NotAnExport, NotJson, NotUtf8};
    let file = |rest: &str| format!(r#"{{"format":"devinettes",{rest}}}"#);
    let disk = Disk::default();
    for (text, cause) in [
        (String::new(), Empty),
        (" \r\n".into(), Empty),
        ("name;score".into(), NotJson),
        (EXPORT.repeat(2), NotJson),
        ("null".into(), NotAnExport),
        ("[1,2]".into(), NotAnExport),
        ("{}".into(), NotAnExport),
        (EXPORT.replace("devinettes", "another app"), NotAnExport),
        (file(r#""version":1"#), NotAnExport),
        (file(r#""version":1,"records":{}"#), NotAnExport),
        (file(r#""version":0,"records":[]"#), NotAnExport),
        (file(r#""version":2,"records":"anything""#), Newer),
        ("[".repeat(100_000), NotAnExport),
        (EXPORT.replace('é', "\u{FFFD}"), NotUtf8),
    ] {
        assert_eq!(disk.open().import(&text), Err(cause), "{text:.60}");
    }
    assert_eq!(disk.used(), 0);
}

#[test]
fn a_file_is_called_cut_short_wherever_the_cut_falls() {
    let text = r#"{"format":"devinettes","version":1,"records":[
        {"player":"é🎲\"\u00e9","min":-5,"on_time":true}]}"#;
    for (cut, _) in text.char_indices().skip(1) {
        assert_eq!(fresh().import(&text[..cut]), Err(ImportError::CutShort), "at byte {cut}");
    }
}

#[test]
fn impossible_records_are_counted_and_the_rest_imported() {
    let changes = [
        (0, "moves", json!("49167813")),
        (0, "moves", json!("51784218 51784218")),
        (0, "moves", json!("5178421 51784218")),
        (0, "moves", json!("49167813 ".repeat(6) + "51784218")),
        (0, "tries", json!(13)),
        (0, "game", json!("chess")),
        (0, "id", json!("x".repeat(65))),
        (0, "id", Value::Null),
        (0, "player", json!("x".repeat(21))),
        (0, "ended", json!(-1)),
        (0, "ended", json!(i64::MAX)),
        (2, "moves", json!("0456 0456 give-up")),
        (3, "date", json!("2026-12-23")),
        (3, "tries", json!(12)),
        (5, "moves", json!("hint 9876543210")),
        (6, "max", json!(49)),
        (7, "tries", json!(1)),
        (9, "opening_score", json!(1000)),
        (10, "opening_lives", json!("2 2")),
        (11, "moves", json!("secret:101 50 give-up")),
        (11, "moves", json!("life secret:9 50 give-up")),
    ];
    let mut file = sample();
    let records = file["records"].as_array_mut().unwrap();
    for (index, field, value) in changes {
        let mut record = records[index].clone();
        record[field] = value;
        records.push(record);
    }
    records.extend([Value::Null, json!(7), json!({})]);
    let left_out = records.len() - RECORDS;
    let imported = fresh().import(&file.to_string());
    assert_eq!(imported, Ok(Imported { added: RECORDS, known: 0, left_out }));
}

#[test]
fn an_id_is_any_text_of_up_to_64_characters() {
    let (disk, mut file) = (Disk::default(), sample());
    for (index, id) in ["", "__proto__", "a.b \"\0", &"🎲".repeat(64)].into_iter().enumerate() {
        file["records"][index]["id"] = json!(id);
    }
    disk.open().import(&file.to_string()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&disk.open().export()).unwrap(), file);
}

#[test]
fn an_import_that_does_not_fit_is_refused_whole() {
    let mut later = sample();
    later["records"].as_array_mut().unwrap().truncate(6);
    (0..6).for_each(|index| later["records"][index]["ended"] = json!(1_900_000_000_000_u64));
    for room in (0..1500).step_by(100) {
        let disk = Disk::default();
        let profile = disk.open();
        profile.import(&later.to_string()).unwrap();
        let before = (disk.contents(), profile.records());
        disk.leave_room(room);
        assert_eq!(profile.import(EXPORT), Err(ImportError::NoRoom));
        assert_eq!((disk.contents(), profile.records()), before);
    }
}
