//! The words of class lists in French, English and Arabic, as [`plain_words`] writes them.
//!
//! [`plain_words`]: crate::challenge::plain_words

const SURNAME: &str = "surname surnames lastname last family famille patronyme اللقب النسب العائلي";
const GIVEN_NAME: &str = "prenom prenoms firstname first given forename الشخصي";
/// Beside « Prénom » it is the surname, beside "Surname" the given name, and alone the whole name.
const NAME: &str = "nom noms name names الاسم اسم";
const FULL_NAME: &str = "eleve eleves leleve etudiant etudiants letudiant apprenant apprenants \
    participant participants identite complet student students pupil pupils learner full fullname \
    واللقب الكامل التلميذ التلاميذ الطالب";
/// They change nothing in a heading: « Nom de famille », « Prénom(s) », « Nom d'usage ».
const JOINING: &str = "de du des l d et and of s e usage dusage usuel و";
/// The headings of other columns, by which a row of headings is known when no other is.
const OTHER_HEADINGS: &str = "sexe sex gender genre naissance birth dob age courriel email mail \
    adresse address matricule";
/// A line with one of these is a title or a total, not a pupil.
const TITLE: &str = "classe classes class liste groupe group division effectif effectifs total \
    moyenne annee year trimestre college lycee ecole school etablissement professeur teacher \
    eleves etudiants pupils students roster nom noms prenom prenoms name names surname imprime \
    edite exporte export printed exported generated sixieme cinquieme quatrieme troisieme seconde \
    premiere terminale mathematiques maths informatique القسم قايمه التلاميذ الاسم المجموع";
/// What fills the columns that hold words but no name.
const CATEGORIES: &str = "f m g h fille garcon feminin masculin femme homme female male girl boy \
    mr mme mlle mrs ms miss monsieur madame oui non yes no externe interne demi dp ext present \
    presente absent absente groupe group classe class eleve student ذكر انثي";
/// They are part of a surname, so `Ben Amor` is not yet a full name.
const PARTICLES: &str = "ben bin ibn bent bou bel abd abou abu el al ould ait haj hadj de du des \
    le la da dos di del van von der mac mc saint بن عبد ابو";

/// They stand between a name and a date or a class. Unlike the other lists, this one is as written.
const BEFORE_DETAILS: &str = "- – — : le né née né(e) born on";

/// What a heading says that its column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Surname,
    GivenName,
    Name,
    FullName,
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn has_any(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_in(list, word))
}

/// What the heading made of `words` stands over, if that is pupils' names. Every word must be
/// known, so that « Nom du responsable » and « Nom d'utilisateur » are other columns.
pub(super) fn heading(words: &[String]) -> Option<Heading> {
    // A register may have a column for each given name, and « Prénom 1 » is the usual one.
    if matches!(words, [word, number] if is_in(GIVEN_NAME, word) && number == "1") {
        return Some(Heading::GivenName);
    }
    let lists = [SURNAME, GIVEN_NAME, NAME, FULL_NAME, JOINING];
    if !words.iter().all(|word| lists.iter().any(|list| is_in(list, word))) {
        return None;
    }
    let is_surname = has_any(words, SURNAME);
    let is_given_name = has_any(words, GIVEN_NAME);
    // "First name" is one part of a name, but « Nom Prénom » and « الاسم و اللقب » are both.
    let has_both = is_given_name && (is_surname || has_any(words, "nom noms"))
        || is_surname && has_any(words, "و and")
        || has_any(words, "complet full fullname واللقب الكامل");
    if has_both {
        Some(Heading::FullName)
    } else if is_surname {
        Some(Heading::Surname)
    } else if is_given_name {
        Some(Heading::GivenName)
    } else if has_any(words, NAME) {
        Some(Heading::Name)
    } else if has_any(words, FULL_NAME) {
        Some(Heading::FullName)
    } else {
        None
    }
}

pub(super) fn is_other_heading(words: &[String]) -> bool {
    has_any(words, OTHER_HEADINGS)
}

pub(super) fn is_title(words: &[String]) -> bool {
    // Page is also a surname.
    let is_page_number =
        matches!(words, [page, number, ..] if page == "page" && number.parse::<u32>().is_ok());
    is_page_number || has_any(words, TITLE) || heading(words).is_some()
}

pub(super) fn is_category(words: &[String]) -> bool {
    words.first().is_some_and(|word| is_in(CATEGORIES, word))
}

pub(super) fn is_particle(word: &str) -> bool {
    is_in(PARTICLES, &word.to_lowercase())
}

pub(super) fn introduces_details(word: &str) -> bool {
    is_in(BEFORE_DETAILS, word.trim_start_matches('('))
}
