//! The header, the home page, and the words that every game uses.

phrases! {
    site_name = "Devinettes", "Devinettes";
    page_title(page: &str) = "{0} · Devinettes", "{0} · Devinettes";
    own_name = "Français", "English";
    dark_theme = "Passer au thème sombre", "Switch to the dark theme";
    light_theme = "Passer au thème clair", "Switch to the light theme";

    home = "Trois jeux de nombres", "Three number games";
    tagline = "Un nombre se cache. À\u{A0}vous de le trouver.", "A number is hiding. Can you find it?";
    first_game = "Première partie", "First game";
    first_game_offer = "Première fois ? Commencez ici", "First time? Start here";
    first_game_pitch = "Une partie rapide à 4 chiffres, expliquée pas à pas.", "A quick 4-digit game, explained step by step.";
    resume = "Reprendre", "Resume";
    more_under_way(count: usize) = "{0} {0|autre partie|autres parties} en cours", "{0} more {0|game|games} in progress";
    phone_pitch = "Trouvez 8 chiffres en 6 essais.", "Find 8 digits in 6 tries.";
    mystery_pitch = "Plus grand ou plus petit ?", "Higher or lower?";
    campaign_pitch = "Gagnez des points en 4 manches.", "Earn points over 4 rounds.";
    to_learn = "Pour apprendre", "Learn";
    ladder_pitch = "Tout se trouve par déduction.", "Find the number by logic alone.";
    python_pitch = "Écrivez ces jeux vous-même.", "Write these games yourself.";
    in_class = "En classe", "In class";
    for_teachers = "Pour les professeurs", "For teachers";
    teachers_pitch = "Lancez un défi à votre classe, ou imprimez des fiches.", "Set your class a challenge, or print worksheets.";
    computer_guesses = "L'ordinateur devine", "The computer guesses";

    how_to_play = "Comment jouer", "How to play";
    new_game = "Nouvelle partie", "New game";
    options = "Options", "Options";
    apply = "Appliquer", "Apply";
    cancel = "Annuler", "Cancel";
    close = "Fermer", "Close";
    start = "Commencer", "Start";
    take_back = "Annuler ma réponse", "Take my answer back";
    keypad = "Clavier", "Keypad";
    erase = "Effacer", "Erase";
    submit = "Valider", "Submit";
    change_sign = "Changer le signe", "Change the sign";
    guesses = "Essais", "Guesses";
    your_guess = "Votre essai", "Your guess";
    tries(count: usize) = "{0} {0|essai|essais}", "{0} {0|try|tries}";
    tries_left(count: usize) = "{0} {0|essai restant|essais restants}", "{0} {0|try|tries} left";
    repeated = "Vous l'aviez déjà proposé.", "You had already tried that.";
    computer_found(guesses: usize) =
        "L'ordinateur a trouvé en {0} {0|coup|coups} !",
        "The computer found it in {0} {0|guess|guesses}!";

    give_up_question = "Abandonner cette partie ?", "Give up this game?";
    counts_as_lost = "Elle comptera comme perdue.", "It will count as lost.";
    answers_are_dropped = "Vos réponses seront effacées.", "Your answers will be cleared.";
    give_up = "Abandonner", "Give up";

    anonymous = "Anonyme", "Anonymous";
}
