# La campagne. Remplacez chaque « pass », puis lancez checker.py.


def tentatives(niveau):
    """Renvoie le nombre d'essais d'une manche : 8, 6 ou 4 pour le niveau 1, 2 ou 3."""
    pass


def score_victoire(restantes, n_max):
    """Renvoie les points d'une manche gagnée : n_max par tentative restante."""
    pass


def score_defaite(mystere, dernier, n_max):
    """Renvoie les points d'une manche perdue : n_max moins l'écart entre les deux nombres."""
    pass


def resultat(gagnees, manches):
    """Renvoie "Victoire" (plus de la moitié des manches), "Égalité" (la moitié) ou "Défaite"."""
    pass


# Votre programme principal, avec ses input(), s'écrit ici. Le correcteur ne l'exécute pas.
