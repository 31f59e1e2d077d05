//! Exporting a file and merging one in.

use serde_json::{Value, json};

use super::{
    disk::{Disk, blocked, fresh},
    version_1::{EXPORT, RECORDS},
};
use crate::profile::{ImportError, Imported, MAX_FILE_BYTES};

fn sample() -> Value {
    serde_json::from_str(EXPORT).unwrap()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// `text` in UTF-8 and both UTF-16s, each with and without a byte-order mark.
fn encodings(text: &str) -> impl Iterator<Item = Vec<u8>> {
    [text.to_owned(), format!("\u{FEFF}{text}")].into_iter().flat_map(|text| {
        [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes), text.into_bytes()]
    })
}

#[test]
fn an_export_names_its_format_and_gives_each_record_an_id_of_its_own() {
    let mut profile = fresh();
    assert_eq!(fresh().import(profile.export().as_bytes()), Ok(Imported::default()));
    profile.win_every_game();
    let file: Value = serde_json::from_str(&profile.export()).unwrap();
    assert_eq!((&file["format"], &file["version"]), (&json!("devinettes"), &json!(1)));
    let ids = file["records"].as_array().unwrap().iter().filter_map(|record| record["id"].as_str());
    assert_eq!(ids.collect::<std::collections::BTreeSet<_>>().len(), 5);
}

#[test]
fn importing_makes_a_union_with_nothing_doubled() {
    for mut profile in [fresh(), blocked()] {
        profile.win_every_game();
        let own = profile.records();
        for (added, known) in [(RECORDS, 0), (0, RECORDS)] {
            let imported = profile.import(EXPORT.as_bytes());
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
        for bytes in encodings(&text) {
            let mut profile = fresh();
            profile.import(&bytes).unwrap();
            assert_eq!(profile.export(), EXPORT);
        }
    }
}

#[test]
fn a_file_that_is_no_export_is_refused_with_its_cause_and_changes_nothing() {
    use ImportError::{Empty, Newer, NotAnExport, NotJson, TooDeep, TooLarge};
    let file = |rest: &str| format!(r#"{{"format":"devinettes",{rest}}}"#);
    let disk = Disk::default();
    for (text, cause) in [
        (String::new(), Empty),
        ("\u{FEFF} \r\n".into(), Empty),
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
        ("[".repeat(100_000), TooDeep),
        (" ".repeat(MAX_FILE_BYTES) + EXPORT, TooLarge),
    ] {
        assert_eq!(disk.open().import(text.as_bytes()), Err(cause), "{text:.60}");
    }
    assert_eq!(disk.open().import(b"\x89PNG\r\n"), Err(NotJson));
    assert_eq!(disk.used(), 0);
}

#[test]
fn a_file_is_called_cut_short_wherever_the_cut_falls() {
    let text = r#"{"format":"devinettes","version":1,"records":[
        {"player":"é🎲\"\u00e9","min":-5,"on_time":true}]}"#;
    for bytes in encodings(text) {
        for cut in 4..bytes.len() {
            assert_eq!(fresh().import(&bytes[..cut]), Err(ImportError::CutShort), "at byte {cut}");
        }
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
    let imported = fresh().import(file.to_string().as_bytes());
    assert_eq!(imported, Ok(Imported { added: RECORDS, known: 0, left_out }));
}

#[test]
fn an_id_is_any_text_of_up_to_64_characters() {
    let (disk, mut file) = (Disk::default(), sample());
    for (index, id) in ["", "__proto__", "a.b \"\0", &"🎲".repeat(64)].into_iter().enumerate() {
        file["records"][index]["id"] = json!(id);
    }
    disk.open().import(file.to_string().as_bytes()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&disk.open().export()).unwrap(), file);
}

#[test]
fn an_import_that_does_not_fit_is_refused_whole() {
    let mut later = sample();
    later["records"].as_array_mut().unwrap().truncate(6);
    (0..6).for_each(|index| later["records"][index]["ended"] = json!(1_900_000_000_000_u64));
    for room in (0..1500).step_by(100) {
        let disk = Disk::default();
        let mut profile = disk.open();
        profile.import(later.to_string().as_bytes()).unwrap();
        let before = (disk.contents(), profile.records());
        disk.leave_room(room);
        assert_eq!(profile.import(EXPORT.as_bytes()), Err(ImportError::NoRoom));
        assert_eq!((disk.contents(), profile.records()), before);
    }
}
