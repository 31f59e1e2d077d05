//! Exporting a file and merging one in.

use serde_json::{Value, json};

use super::{
    class::{lesson, pupil},
    version_1::{EXPORT, RECORDS},
    version_2, version_3, version_4,
    visits::{blocked, fresh},
};
use crate::{
    games::{Kind, testing::today},
    profile::{
        backup::{self, ImportError, MAX_ENTRIES, Scope},
        saves::Slot,
    },
    rules::campaign::Level,
    store::disk::Disk,
};

fn sample() -> Value {
    serde_json::from_str(EXPORT).unwrap()
}

#[test]
fn an_export_names_its_format_and_gives_each_record_an_id_of_its_own() {
    let profile = fresh();
    assert_eq!(fresh().import(&profile.export()), Ok([0, 0, 0]));
    profile.win_every_game();
    let file: Value = serde_json::from_str(&profile.export()).unwrap();
    assert_eq!((&file["format"], &file["version"]), (&json!("devinettes"), &json!(4)));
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
            assert_eq!(imported, Ok([added, known, 0]));
        }
        assert_eq!(profile.records()[RECORDS..], own);
    }
}

#[test]
fn harmless_variants_of_a_file_import_alike() {
    let clean = version_2::EXPORT;
    let first_visit = Disk::default();
    first_visit.open();
    let after = |text: &str| {
        let disk = Disk::holding(&first_visit.contents());
        disk.open().import(text).unwrap();
        disk.contents()
    };
    let mut extended: Value = serde_json::from_str(clean).unwrap();
    // `Value` sorts the keys.
    let indented = format!("\n\t{extended:#} ");
    extended["note"] = json!({ "class": [1, 2.5, null, "\"]}"] });
    for list in ["players", "games", "records"] {
        extended[list][0]["comment"] = json!([{ "seen": true }]);
    }
    for text in [
        clean.replace('\n', "\r\n"),
        clean.replace('é', r"\u00e9"),
        clean.replace('é', "e\u{301}"),
        clean.replace(":1,", ":1.0,"),
        indented,
        extended.to_string(),
    ] {
        assert_eq!(after(&text), after(clean), "{text:.60}");
    }
}

#[test]
fn a_file_that_lost_its_accents_is_told_from_one_that_is_cut_or_is_no_text() {
    let ansi = br#"{"format":"devinettes","version":2,"records":[],"x":"L?a"}"#;
    let ansi = ansi.map(|byte| if byte == b'?' { 0xE9 } else { byte });
    let refused = fresh().import_all(&[&ansi[..], b"{\"name\":\"L\xC3", b"\x89PNG"]).refused;
    assert_eq!(
        Vec::from_iter(refused.into_iter().map(|(_, cause)| cause)),
        [ImportError::NotUtf8, ImportError::CutShort, ImportError::NotJson]
    );
}

#[test]
fn a_file_is_read_in_the_encoding_that_its_byte_order_mark_names() {
    let marked = format!("\u{FEFF}{EXPORT}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(bytes));
    for file in [marked.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let profile = fresh();
        profile.import_all(&[file]);
        assert_eq!(profile.roll(), [":0", "*:2", "A*:5", "Zoé*:4", "ليلى*:2"]);
    }
}

#[test]
fn a_hand_in_is_not_taken_for_a_backup_and_its_refusal_says_what_it_is() {
    let link = format!("https://example.org/#/r/{}", pupil("Zoé", &lesson(1, ""), 1).unwrap());
    let chat = format!(r#"{{"format":"chat","messages":["{link}"]}}"#);
    for text in [link, chat] {
        assert!(!backup::is_backup(&text));
        assert_eq!(fresh().import(&text), Err(ImportError::HandIn));
    }
    assert!(backup::is_backup(EXPORT) && backup::is_backup(&EXPORT[..100]));
}

#[test]
fn any_name_survives_an_export_and_an_import() {
    for name in ["L\u{FFFD}a", "<b>\"Zoé\"</b>\\", "ليلى", &"👨‍👩‍👧‍👦".repeat(40)]
    {
        let from = fresh();
        let to = fresh();
        from.play_as(name);
        to.import(&from.export()).unwrap();
        assert_eq!(to.roll(), [":0".to_owned(), format!("{name}*:0")]);
    }
}

#[test]
fn one_players_export_holds_nothing_of_another() {
    let profile = &fresh();
    let other = &fresh();
    let ids = ["Amel", "Bilel"].map(|player| {
        profile.start_run(player, Level::Easy);
        profile.win_mystery(1);
        profile.player()
    });
    let file = backup::export(profile, Scope::Player(ids[0]));
    assert!(!file.contains("Bilel") && !file.contains(&ids[1].to_string()));
    assert_eq!(other.import_all(&[&file]).merged.map(|m| (m.added, m.resumed)), Some((1, 1)));
}

#[test]
fn of_several_files_each_bad_one_is_named_and_the_rest_are_merged() {
    let report = fresh().import_all(&["", EXPORT, "[]"]);
    let refused = [("1.json", ImportError::Empty), ("3.json", ImportError::NotAnExport)];
    assert_eq!(report.refused, refused.map(|(name, cause)| (name.to_owned(), cause)));
    assert_eq!(report.merged.unwrap().added, RECORDS);
}

#[test]
fn a_file_that_is_no_export_is_refused_with_its_cause_and_changes_nothing() {
    use ImportError::{Empty, Newer, NotAnExport, NotJson, TooManyGames};
    let file = |rest: &str| format!(r#"{{"format":"devinettes",{rest}}}"#);
    let disk = Disk::default();
    disk.open();
    let before = disk.contents();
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
        (file(r#""version":5,"records":"anything""#), Newer),
        ("[".repeat(100_000), NotAnExport),
        (file(&format!(r#""version":1,"records":[{}0]"#, "0,".repeat(MAX_ENTRIES))), TooManyGames),
    ] {
        assert_eq!(disk.open().import(&text), Err(cause), "{text:.60}");
    }
    assert_eq!(disk.contents(), before);
}

#[test]
fn a_file_is_called_cut_short_wherever_the_cut_falls() {
    let text = r#"{"format":"devinettes","version":1,"records":[
        {"player":"é🎲\"\u00e9","min":-5,"on_time":true}]}"#;
    for (cut, _) in text.char_indices().skip(1) {
        // The parser calls a number that stops at its sign invalid, so that file is called damaged.
        let cause =
            if text[..cut].ends_with('-') { ImportError::NotJson } else { ImportError::CutShort };
        assert_eq!(fresh().import(&text[..cut]), Err(cause), "at byte {cut}");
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
        (0, "player", json!("x".repeat(41))),
        (0, "ended", json!(-1)),
        (0, "ended", json!(i64::MAX)),
        (2, "moves", json!("0456 0456 give-up")),
        (3, "date", json!("2026-12-23")),
        (3, "tries", json!(12)),
        (5, "moves", json!("hint 9876543210")),
        (6, "moves", json!("50 ".repeat(70_000) + "37")),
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
    assert_eq!(imported, Ok([RECORDS, 0, left_out]));
}

#[test]
fn a_file_can_bring_only_sixteen_games_for_one_page() {
    let mut file: Value = serde_json::from_str(version_2::EXPORT).unwrap();
    let game = |number: usize| {
        let mut game = file["games"][3].clone();
        game["id"] = json!(number.to_string());
        game
    };
    file["games"] = (0..100).map(game).collect();
    let report = fresh().import_all(&[file.to_string()]);
    assert_eq!((report.merged.unwrap().resumed, report.impossible), (16, 84));
}

#[test]
fn an_id_is_any_text_of_up_to_64_characters() {
    let disk = Disk::default();
    let mut file = sample();
    for (index, id) in ["", "__proto__", "a.b \"\0", &"🎲".repeat(64)].into_iter().enumerate() {
        file["records"][index]["id"] = json!(id);
    }
    disk.open().import(&file.to_string()).unwrap();
    let exported: Value = serde_json::from_str(&disk.open().export()).unwrap();
    assert!((0..RECORDS).all(|n| exported["records"][n]["id"] == file["records"][n]["id"]));
}

/// A file of version 1 with `count` games, a millisecond apart.
fn many_games(count: usize) -> String {
    let mut file = sample();
    let game = |number: usize| {
        let mut record = file["records"][0].clone();
        (record["id"], record["ended"]) = (json!(number.to_string()), json!(number));
        record
    };
    file["records"] = (0..count).map(game).collect();
    file.to_string()
}

#[test]
fn of_a_file_too_large_the_newest_games_are_kept_with_room_left_to_play() {
    let disk = Disk::default();
    let file = many_games(1000);
    disk.leave_room(100_000);
    let profile = disk.open();
    for _ in 0..2 {
        let merged = profile.import_all(&[&file]).merged.unwrap();
        let kept = disk.open().records();
        assert!(kept.len() > 200 && kept == profile.records());
        assert_eq!(
            (merged.added + merged.known, merged.no_room),
            (kept.len(), Some(1000 - kept.len()))
        );
        assert!(kept.iter().map(|record| record.ended).eq(1000 - kept.len() as u64..1000));
    }
    for _ in 0..50 {
        profile.win_mystery(2);
    }
    assert_eq!(profile.faults(), []);
}

#[test]
fn an_import_into_a_full_store_changes_nothing() {
    let disk = Disk::default();
    disk.open().miss(Slot::Free(Kind::Phone), 1, today());
    let before = disk.contents();
    disk.leave_room(100);
    assert_eq!(disk.open().import_all(&[EXPORT]).merged.unwrap().no_room, Some(RECORDS));
    assert_eq!(disk.contents(), before);
}

#[test]
fn an_import_cut_short_at_any_write_is_completed_by_the_same_file() {
    for file in [EXPORT, version_2::EXPORT, version_3::EXPORT, version_4::EXPORT] {
        let disk = Disk::default();
        let profile = disk.open();
        for cut_short in disk.states_during(|| _ = profile.import(file)) {
            let profile = cut_short.open();
            profile.import(file).unwrap();
            let expected = disk.open();
            assert_eq!((profile.export(), profile.faults()), (expected.export(), vec![]));
        }
    }
}
