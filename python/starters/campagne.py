# La campagne. Remplacez chaque « pass » par votre code, une étape à la fois.

from random import randint

N_MANCHES = 4


def tentatives(niveau):
    """Renvoie le nombre d'essais d'une manche : 8, 6 ou 4 pour le niveau 1, 2 ou 3."""
    pass


def score_victoire(restantes, n_max):
    """Renvoie les points d'une manche gagnée : n_max pour chaque essai qui reste."""
    pass


def score_defaite(mystere, dernier, n_max):
    """Renvoie les points d'une manche perdue : n_max moins l'écart entre les deux nombres."""
    pass


def resultat(gagnees, manches):
    """Renvoie "Victoire" (plus de la moitié des manches), "Égalité" (la moitié) ou "Défaite"."""
    pass


def apres_malus(n_max):
    """Renvoie n_max après une manche perdue : il augmente d'un cinquième, arrondi vers le bas."""
    pass


def acheter(choix, score, n_max, vies):
    """Renvoie (score, n_max, vies) après un achat. Sans assez de points, rien ne change.

    1 : une vie de plus, qui coûte n_max plus sa moitié.
    2 : n_max diminue d'un quart, ce qui coûte dix fois n_max.
    3 : rien. La moitié et le quart sont arrondis vers le bas.
    """
    pass


def enregistrer(fichier, nom, score):
    """Garde les trois meilleurs scores dans ce fichier JSON, qui peut ne pas encore exister.

    Les renvoie en liste de paires (nom, score), le meilleur d'abord. À égalité, le plus ancien.
    Un même nom peut y figurer plusieurs fois.
    """
    pass


# Le programme principal est déjà écrit. Le correcteur ne l'exécute pas.


def lire_entier(question, mini, maxi):
    texte = input(question).strip()
    while not (texte.isdecimal() and mini <= int(texte) <= maxi):
        texte = input(f"Tapez un nombre entier de {mini} à {maxi} : ").strip()
    return int(texte)


def menu(titre, options):
    print(titre)
    for numero, option in enumerate(options, 1):
        print(" ", numero, option)
    return lire_entier("Votre choix : ", 1, len(options))


def jouer_manche(essais, n_max):
    """Renvoie True si la manche est gagnée, et ses points."""
    mystere = randint(0, n_max)
    for coups in range(1, essais + 1):
        essai = lire_entier(f"Essai {coups} sur {essais} (0 à {n_max}) : ", 0, n_max)
        if essai == mystere:
            points = score_victoire(essais - coups, n_max)
            print("Bravo ! Vous avez trouvé en", "1 coup !" if coups == 1 else f"{coups} coups !")
            print(f"Le nombre était {mystere}. Points : {essais - coups} × {n_max} = {points}")
            return True, points
        print("C'est plus grand !" if mystere > essai else "C'est plus petit !")
    points = score_defaite(mystere, essai, n_max)
    print(f"Perdu ! Le nombre était {mystere}. Points : {n_max} - |{mystere} - {essai}| = {points}")
    return False, points


def boutique(score, n_max, sorties):
    """Renvoie le score, n_max, le nombre de vies achetées et la sortie choisie."""
    vies = 0
    while True:
        vie = f"Acheter une vie : {n_max + n_max // 2} points"
        reduction = f"Réduire l'intervalle : {10 * n_max} points"
        choix = menu(f"\nBoutique. Votre score : {score}", [vie, reduction, *sorties])
        if choix == 1 and vies == 1:
            print("Une seule vie par visite.")
        elif choix == 2 and n_max < 4:
            print("L'intervalle ne peut plus être réduit.")
        elif choix <= 2:
            avant = score
            score, n_max, vies = acheter(choix, score, n_max, vies)
            print("Vous n'avez pas assez de points" if score == avant else "C'est acheté.")
        elif choix == 3 or menu("Arrêter cette campagne ?", ["Oui", "Non"]) == 1:
            return score, n_max, vies, sorties[choix - 3]


def jouer_campagne(nom):
    """Joue jusqu'au choix "Nouvelle partie" ou "Quitter", et renvoie ce choix."""
    niveau = menu("\nNiveau", ["facile", "moyen", "difficile"])
    score = 0
    n_max = 100
    victoires = []  # True ou False, pour chaque manche jouée.
    achats = []  # Les vies achetées après chaque manche. Chacune dure N_MANCHES manches.
    sortie = ""
    while sortie not in ("Nouvelle partie", "Quitter"):
        manche = len(victoires) % N_MANCHES + 1
        print(f"\nManche {manche} sur {N_MANCHES}")
        gagnee, points = jouer_manche(tentatives(niveau) + sum(achats[-N_MANCHES:]), n_max)
        victoires.append(gagnee)
        score = score + points
        if not gagnee:
            nouveau = min(apres_malus(n_max), 10**9)
            print(f"Malus : le maximum passe à {n_max} + {nouveau - n_max} = {nouveau}")
            n_max = nouveau
        sorties = ["Passer à la manche suivante"]
        if manche == N_MANCHES:
            print("\n" + resultat(sum(victoires[-N_MANCHES:]), N_MANCHES))
            sorties = ["Continuer la même partie", "Nouvelle partie", "Quitter"]
        if len(victoires) == N_MANCHES:
            print("Meilleurs scores en une partie :")
            for joueur, total in enregistrer(f"scores_{niveau}.json", nom, score):
                print(" ", joueur, total)
        score, n_max, vies, sortie = boutique(score, n_max, sorties)
        achats.append(vies)
    return sortie


votre_nom = input("Votre nom : ")
while jouer_campagne(votre_nom) == "Nouvelle partie":
    print("\nTout repart de zéro.")
