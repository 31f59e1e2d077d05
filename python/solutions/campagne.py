# La campagne.

import json
import os
from random import randint

N_MANCHES = 4


def tentatives(niveau):
    """Renvoie le nombre d'essais d'une manche : 8, 6 ou 4 pour le niveau 1, 2 ou 3."""
    if niveau == 1:
        return 8
    if niveau == 2:
        return 6
    return 4


def score_victoire(restantes, n_max):
    """Renvoie les points d'une manche gagnée : n_max pour chaque essai qui reste."""
    return restantes * n_max


def score_defaite(mystere, dernier, n_max):
    """Renvoie les points d'une manche perdue : n_max moins l'écart entre les deux nombres."""
    return n_max - abs(mystere - dernier)


def resultat(gagnees, manches):
    """Renvoie "Victoire" (plus de la moitié des manches), "Égalité" (la moitié) ou "Défaite"."""
    perdues = manches - gagnees
    if gagnees > perdues:
        return "Victoire"
    if gagnees == perdues:
        return "Égalité"
    return "Défaite"


def apres_malus(n_max):
    """Renvoie n_max après une manche perdue : il augmente d'un cinquième, arrondi vers le bas."""
    return n_max + n_max // 5


def acheter(choix, score, n_max, vies):
    """Renvoie (score, n_max, vies) après un achat. Sans assez de points, rien ne change.

    1 : une vie de plus, qui coûte n_max plus sa moitié.
    2 : n_max diminue d'un quart, ce qui coûte dix fois n_max.
    3 : rien. La moitié et le quart sont arrondis vers le bas.
    """
    prix_vie = n_max + n_max // 2
    prix_reduction = 10 * n_max
    if choix == 1 and score >= prix_vie:
        return score - prix_vie, n_max, vies + 1
    if choix == 2 and score >= prix_reduction:
        return score - prix_reduction, n_max - n_max // 4, vies
    return score, n_max, vies


def enregistrer(fichier, nom, score):
    """Garde les trois meilleurs scores dans ce fichier JSON, qui peut ne pas encore exister.

    Les renvoie en liste de paires (nom, score), le meilleur d'abord. À égalité, le plus ancien.
    """
    meilleurs = []
    if os.path.exists(fichier):
        with open(fichier, encoding="utf-8") as entree:
            meilleurs = [tuple(paire) for paire in json.load(entree)]
    place = 0
    while place < len(meilleurs) and meilleurs[place][1] >= score:
        place = place + 1
    meilleurs.insert(place, (nom, score))
    meilleurs = meilleurs[:3]
    with open(fichier, "w", encoding="utf-8") as sortie:
        json.dump(meilleurs, sortie)
    return meilleurs


# Le programme principal est déjà écrit. Le correcteur ne l'exécute pas.


def lire_entier(question, mini, maxi):
    texte = input(question).strip()
    while not (texte.isdecimal() and mini <= int(texte) <= maxi):
        texte = input(f"Tapez un nombre entier de {mini} à {maxi} : ").strip()
    return int(texte)


def jouer_manche(essais, n_max):
    """Renvoie True si la manche est gagnée, et ses points."""
    mystere = randint(0, n_max)
    for restantes in range(essais - 1, -1, -1):
        essai = lire_entier(f"Essai {essais - restantes} sur {essais} (0 à {n_max}) : ", 0, n_max)
        if essai == mystere:
            print("Bravo ! Le nombre était bien", mystere)
            return True, score_victoire(restantes, n_max)
        print("C'est plus grand !" if mystere > essai else "C'est plus petit !")
    print("Perdu ! Le nombre était", mystere)
    return False, score_defaite(mystere, essai, n_max)


def boutique(score, n_max):
    """Renvoie le score, n_max et le nombre de vies achetées : une au plus."""
    vies = 0
    while True:
        print(f"Boutique. Votre score : {score}")
        print(f"1 Une vie ({n_max + n_max // 2})  2 Réduire l'intervalle ({10 * n_max})")
        choix = lire_entier("3 Passer à la manche suivante : ", 1, 3)
        if choix == 3:
            return score, n_max, vies
        if choix == 1 and vies == 1:
            print("Une seule vie par visite.")
        elif choix == 2 and n_max < 4:
            print("L'intervalle ne peut plus être réduit.")
        else:
            avant = score
            score, n_max, vies = acheter(choix, score, n_max, vies)
            if score == avant:
                print("Vous n'avez pas assez de points")


def jouer_partie(nom):
    """Joue jusqu'à ce que le joueur choisisse 2 (nouvelle partie) ou 3, et renvoie ce choix."""
    niveau = lire_entier("Niveau : 1 facile  2 moyen  3 difficile : ", 1, 3)
    score = 0
    n_max = 100
    achats = []  # Les vies achetées après chaque manche. Chacune dure N_MANCHES manches.
    suite = 1
    while suite == 1:
        gagnees = 0
        for manche in range(1, N_MANCHES + 1):
            print(f"\nManche {manche} sur {N_MANCHES}")
            gagnee, points = jouer_manche(tentatives(niveau) + sum(achats[-N_MANCHES:]), n_max)
            print(f"Points : {score} + {points} = {score + points}")
            score = score + points
            if gagnee:
                gagnees = gagnees + 1
            else:
                n_max = apres_malus(n_max)
            if manche == N_MANCHES:
                print(f"\n{resultat(gagnees, N_MANCHES)}\nMeilleurs scores :")
                for joueur, total in enregistrer(f"scores_{niveau}.json", nom, score):
                    print(" ", joueur, total)
            score, n_max, vies = boutique(score, n_max)
            achats.append(vies)
        suite = lire_entier("1 Continuer la même partie  2 Nouvelle partie  3 Quitter : ", 1, 3)
    return suite


votre_nom = input("Votre nom : ")
while jouer_partie(votre_nom) == 2:
    print("\nNouvelle partie")
