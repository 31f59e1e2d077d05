//! The header, the home page, and the words that every game uses.

phrases! {
    site_name = "Devinettes", "Devinettes";
    page_title(page: &str) = "{0} · Devinettes", "{0} · Devinettes";
    own_name = "Français", "English";
    dark_theme = "Passer au tableau noir", "Switch to the blackboard";
    light_theme = "Passer au cahier", "Switch to the exercise book";

    home = "Trois jeux de nombres", "Three number games";
    tagline = "Un nombre se cache. À\u{A0}vous de le trouver.", "A number is hiding. Go and find it.";
    under_way = "Parties en cours", "Games in progress";
    resume(game: &str) = "Reprendre : {0}", "Resume: {0}";
    play = "Jouer", "Play";
    phone_pitch =
        "Huit chiffres, six essais. Chaque chiffre est noté 0, 1 ou 2.",
        "Eight digits, six tries. Each digit is marked 0, 1 or 2.";
    mystery_pitch =
        "Plus grand ou plus petit ? Resserrez l'intervalle.",
        "Higher or lower? Close in on the number.";
    campaign_pitch =
        "Le nombre mystère pour des points, avec niveaux et boutique.",
        "The mystery number for points, with levels and a shop.";
    computer_guesses = "L'ordinateur devine", "The computer guesses";
    which_mode = "Dans quel mode voulez-vous jouer ?", "Which mode do you want to play?";
    computer_chooses = "L'ordinateur choisit le nombre", "The computer chooses the number";
    player_chooses = "L'utilisateur choisit le nombre", "The player chooses the number";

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
