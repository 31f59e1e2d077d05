//! Files in the manner of format 2, made from today's.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::profile::Profile;

/// `file` with only what format 2 could say. It had no endings, and wrote all of a player's games
/// under the first of their ids.
pub(super) fn in_format_2(device: &Profile, file: &str) -> String {
    let mut file: Value = serde_json::from_str(file).unwrap();
    let history = device.history();
    let player =
        |id: &Value| history.players.get(serde_json::from_value(id.clone()).unwrap()).unwrap();
    let mut players = BTreeMap::new();
    for one in file["players"].as_array().unwrap().iter().map(|entry| player(&entry["id"])) {
        let id = one.id;
        let name = one.name.as_str();
        let named = one.named_at;
        players.insert(
            id,
            json!({ "id": id, "name": name, "named": named, "joined": one.ids()[1..] }),
        );
    }
    for list in ["games", "records"] {
        for game in file[list].as_array_mut().unwrap() {
            if game["code"].is_string() && game["pupil"].is_null() {
                game["pupil"] = game["by"].clone();
            }
            game["by"] = json!(player(&game["by"]).id);
        }
    }
    json!({
        "format": "devinettes", "version": 2, "players": Vec::from_iter(players.values()),
        "games": file["games"], "records": file["records"],
    })
    .to_string()
}
