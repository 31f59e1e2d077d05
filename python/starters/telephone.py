# Le numéro de téléphone. Remplacez chaque « pass », puis lancez checker.py.


def verif_tel(ch):
    """Renvoie True si la chaîne ch est faite d'exactement huit chiffres, sinon False."""
    pass


def proposer_numero():
    """Renvoie une chaîne de huit chiffres tirés au hasard. Elle peut commencer par 0."""
    pass


def noter(tel, p):
    """Renvoie les huit notes de la proposition p, en chaîne ou en tableau.

    1 : bon chiffre, bonne place. 2 : le chiffre est ailleurs dans tel. 0 : il n'y est pas.
    noter("51784218", "49167813") donne "20202210".
    """
    pass


def choisir(essais):
    """Renvoie la prochaine proposition, d'après la liste des essais déjà joués.

    essais vaut [] au début, puis par exemple [("49167813", "20202210")].
    """
    pass


# Votre programme principal, avec ses input(), s'écrit ici. Le correcteur ne l'exécute pas.
