//! What the pages of both mystery modes show.

use crate::{
    games::{Kind, RestartStep, mystery, mystery_computer, testing::keys},
    profile::{Profile, saves::Slot},
    rules::mystery::{Range, Settings},
    ui::{pages::tests::after, testing::Drawn},
};

fn computer(typed: &str) -> Drawn {
    let actions = keys(typed).map(Into::into);
    let slot = Slot::Free(Kind::MysteryComputer);
    after(|profile| _ = profile.act::<mystery_computer::State>(slot, actions), "#/mystery/computer")
}

#[test]
fn a_mystery_game_answers_in_its_own_words() {
    let page = after(|profile| profile.win_mystery(3), "#/mystery");
    page.assert_reads("#message", "Bravo ! Vous avez trouvé en 3 coups !");
    assert_eq!(page.data("row", "clue"), ["higher", "higher", "found"]);
    after(Profile::miss_mystery, "#/mystery").assert_reads("#message", "C'est plus grand !");
}

#[test]
fn a_loss_to_the_dodger_counts_the_numbers_left_and_names_only_a_last_one() {
    let lost = |typed: &str| {
        let settings = Settings::new(Range::default(), Some(7)).unwrap().with_dodger().unwrap();
        let actions =
            [RestartStep::Apply(settings).into()].into_iter().chain(keys(typed).map(Into::into));
        after(
            |profile| _ = profile.act::<mystery::State>(Slot::Free(Kind::Mystery), actions),
            "#/mystery",
        )
    };
    let page = lost("1\n2\n3\n4\n5\n6\n7\n");
    assert_eq!(page.text("#message").trim(), "7. Perdu ! 93 nombres étaient encore possibles.");
    assert_eq!(page.text(".secret"), "de 8 à 100");
    lost("50\n75\n88\n94\n97\n99\n99\n").assert_reads("#message", "Le nombre était… 100");
}

#[test]
fn the_computer_speaks_its_own_words_and_names_the_answers_in_conflict() {
    for (typed, words) in [
        ("", "Appuyez sur Entrée quand vous avez choisi un nombre… ou touchez « J'ai choisi »"),
        ("\n", "Je tente ma chance… 50 !"),
        ("\n231", "L'ordinateur a trouvé en 3 coups !"),
        ("\n222222", "plus petit que 1, alors que le minimum est 1"),
        ("\n232222", "plus grand que 25 et plus petit que 26"),
    ] {
        computer(typed).assert_reads("#message", words);
    }
}

#[test]
fn the_trace_has_a_row_per_turn_the_one_being_asked_included() {
    let page = computer("\n23");
    let columns = ["min", "max", "guess"].map(|name| page.data("trace-row", name).join(" "));
    assert_eq!(columns, ["1 1 26", "100 49 49", "50 25 37"]);
    page.assert_reads(".trace", "(26 + 49) // 2 = 37");
    assert_eq!(page.data("row", "clue"), ["lower", "higher"]);
    assert!(!computer("").has("trace-row"));
}

#[test]
fn a_contradiction_offers_each_answer_in_conflict() {
    let offered = |typed| computer(typed).text(".go-back");
    assert_eq!(
        offered("\n232222"),
        "Revenir sur « plus grand que 25 »Revenir sur « plus petit que 26 »"
    );
    assert_eq!(offered("\n222222"), "Revenir sur « plus petit que 1 »");
}
