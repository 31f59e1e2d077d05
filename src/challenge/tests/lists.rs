//! Class lists, as teachers really paste them.

use std::fs;

use proptest::{prop_assert, proptest};

use super::seeded;
use crate::{
    challenge::{ListError, PastedList},
    rules::Tables,
};

const CLASS: [&str; 3] = ["ROUSSEL Maëlle", "BEN AMOR Yassine", "FAURE Jean-Noé"];

fn names(text: &str) -> Result<Vec<String>, ListError> {
    PastedList::read(text, &Tables).map(|pasted| pasted.list.names().to_vec())
}

/// The class under `top`, with each pupil written as `row` says. There, `#` stands for the pupil's
/// number, `$` for the surname and `&` for the given name.
fn written(top: &str, row: &str, bottom: &str) -> String {
    let mut text = top.to_owned();
    for (index, name) in CLASS.iter().enumerate() {
        let (surname, given_name) = name.rsplit_once(' ').unwrap();
        let number = (index + 1).to_string();
        text += &row.replace('#', &number).replace('$', surname).replace('&', given_name);
    }
    text + bottom
}

#[test]
fn every_sample_gives_the_same_names_except_the_ambiguous_one() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/class-lists");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 12);
    for file in files {
        let read = names(&fs::read_to_string(&file).unwrap());
        if file.ends_with("ambiguous-one-line.txt") {
            assert_eq!(read, Err(ListError::SeveralNames(1)));
        } else {
            assert_eq!(read.unwrap(), CLASS, "{file:?}");
        }
    }
}

#[test]
fn headings_say_which_columns_hold_the_name() {
    for (top, row) in [
        ("N°;NOM;PRENOM;Ville\n", "#;$;&;Tunis\n"),
        ("Responsable\tPrénom(s)\tNom d'usage\n", "Anne Petit\t&\t$\n"),
        ("Nom du responsable;Nom de l’élève;Prénom de l'élève\n", "PETIT;$;&\n"),
        ("Nom d'utilisateur,Prénom,Nom\n", "user,&,$\n"),
        ("First name,Last name,Email\n", "&,$,e#@example.org\n"),
        ("Nom de famille;Nom d'usage;Prénom 1;Prénom 2\n", "$;;&;Camille\n"),
        ("Name,Surname\n", "&,$\n"),
        ("Student,ID\n", "\"$, &\",#\n"),
        ("Nom et prénom;Adresse\n", "$ &;\"12 rue des Lilas\n75011 Paris\"\n"),
        ("Nom\t\tClasse\n", "$\t&\t3B\n"),
        ("الرقم\tالاسم\tاللقب\n", "#\t&\t$\n"),
        ("الرقم;الاسم واللقب\n", "#;$ &\n"),
        ("sep=;\nCollège Jean Moulin;\nMme Petit;Maths\n;\nNom;Prénom\n", "$;&\n"),
        ("| Nom | Prénom |\n|---|---|\n", "| $ | & |\n"),
        ("Nom, Prénom\n", "\"$\", \"&\"\nNom, Prénom\n"),
    ] {
        let text = written(top, row, "");
        assert_eq!(names(&text).unwrap(), CLASS, "{text}");
    }
}

#[test]
fn without_headings_numbers_bullets_and_other_columns_are_left_out() {
    for row in [
        "#) $ &\n",
        "(#) $ &\r",
        "# - $ &\n",
        "0# $ &\n\n",
        "#.$ &\u{B}",
        "- $ &\n",
        "* $, &\n",
        "\u{F0B7}\t$ &\n",
        "#.\t$, &\n",
        "\u{200E} $\u{A0} & \n",
        "\t\t$\t&\t\n",
        "3B;$;&;F;14/02/2012\n",
        "Mme,$,&,Externe\n",
        "$\t&\tTunis\n",
        "$, &, Tunis\n",
        "$ &\tTunis\n",
        "$ &\tFéminin\n",
        "$ &;12 rue des Lilas\n",
        "0123456789A;$ &;e#@example.org\n",
        "$;&;Élève\n",
        "$ & 14/02/2012 F\n",
        "$ & né(e) le 14 février 2012\n",
        "$ & (née le 14 février 2012)\n",
        "$ & - 3B\n",
        "$ & (3e2)\n",
        "b) $ &\n",
        "#\t$ &\t4\tTunis\n",
        "$ & <e#@example.org>\n",
    ] {
        let text = written("", row, "");
        assert_eq!(names(&text).unwrap(), CLASS, "{text}");
    }
}

#[test]
fn titles_and_totals_are_no_pupils_and_are_shown_as_left_out() {
    for (top, row, bottom) in [
        ("Liste des élèves\n", "$ &\n", ""),
        ("3e B\n\n", "$ &\n", ""),
        ("Maths 2026-2027\n", "$ &\n", ""),
        ("Nom\n", "$, &\n", ""),
        ("Nom Prénom Né(e) le\n", "$ & 14/02/2012\n", ""),
        ("Technologie\n", "$\t&\n", ""),
        ("Troisième B\n\n", "$ &\n", ""),
        ("Inscrit;Sexe\n", "$ &;F\n", ""),
        ("Salle : B12\n", "#. $ &\n", ""),
        ("```csv\n", "$;&\n", ""),
        ("", "$ &\n", "3 élèves"),
        ("", "$ &\n", "Page 1 / 1"),
        ("", "$;&\n", "Total;3"),
    ] {
        let text = written(top, row, bottom);
        let pasted = PastedList::read(&text, &Tables).unwrap();
        assert_eq!(pasted.list.names(), CLASS, "{text}");
        assert_eq!(pasted.left_out, [[top, bottom].concat().trim().replace(';', " ")]);
    }
}

#[test]
fn unusual_names_and_namesakes_stay_as_they_are() {
    for list in [
        "=1+1\n007\n3e2\n4-2\n<b>Zoé</b>\nA",
        "Élève 1\nÉlève 2\nÉlève 300",
        "Élève 1\nLina 2\nZoé\nAmine\nTom",
        "3e2\nZoé\nAmine",
        "Lina Petit\nLina Petit\nPAGE Tom\nLina 2",
        "王芳\nⵜⴰⵏⵉⵔⵜ\nليلى بن صالح\n🎲",
        "Ali \"Lilou Mohamed\nMohamed Ali",
    ] {
        assert_eq!(names(list).unwrap().join("\n"), list);
    }
    assert_eq!(
        names("Zoe\u{308}\nDA SILVA SANTOS, Maria").unwrap(),
        ["Zoë", "DA SILVA SANTOS Maria"]
    );
    assert_eq!(names("Ben Ali\tSami\nBen Amor\tLina").unwrap(), ["Ben Ali Sami", "Ben Amor Lina"]);
    assert_eq!(names("王\t芳\n李\t明").unwrap(), ["王 芳", "李 明"]);
}

#[test]
fn a_line_that_may_hold_several_pupils_is_refused_by_its_number() {
    for (text, line) in [
        ("Léa, Tom, Zoé", 1),
        ("Léa; Tom; Zoé", 1),
        ("Lina Petit\tTom Faure\nAli Amor\tZoé Martin", 1),
        ("N°;Nom;N°;Nom\n1;Lina Petit;3;Tom Faure\n2;Ali Amor;4;Zoé Martin", 2),
        ("Lina Petit\r\n\r\nAli Amor\r\nTom Faure, Zoé Martin", 4),
    ] {
        assert_eq!(names(text), Err(ListError::SeveralNames(line)), "{text}");
    }
}

#[test]
fn what_stands_above_a_single_heading_is_a_title() {
    assert_eq!(names(&written("Mme Durand\nÉlèves\n", "$ &\n", "")).unwrap(), CLASS);
}

#[test]
fn a_table_with_each_cell_on_its_own_line_is_refused() {
    for (top, row) in [("Nom\nPrénom\n", "$\n&\n"), ("N°\n\tPrénom\n\tNom\n", "#\n\t&\n\t$\n")] {
        assert_eq!(names(&written(top, row, "")), Err(ListError::OneCellOnEachLine));
    }
}

#[test]
fn a_list_past_the_limits_or_with_no_name_is_refused() {
    assert_eq!(names(&format!("Nom;Prénom\n{}", "Petit;Lina\n".repeat(500))).unwrap().len(), 500);
    assert_eq!(names(&"Lina\n".repeat(501)), Err(ListError::TooLong));
    assert_eq!(names(&"a".repeat(1_000_001)), Err(ListError::TooLong));
    assert_eq!(names(&format!("Al\n\n{}", "é".repeat(81))), Err(ListError::LongName(3)));
    assert_eq!(names("14/02/2012\ne@example.org"), Err(ListError::NoName));
    assert_eq!(names(" \n\t\n"), Ok(vec![]));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_is_refused_or_gives_names_on_one_line(text in "(Nom|Prénom|Zoé|[ \t\n\r;,\"|1.•é-]){0,40}") {
        for name in names(&text).unwrap_or_default() {
            prop_assert!(!name.is_empty() && !name.contains(['\n', '\t']));
        }
    }
}
