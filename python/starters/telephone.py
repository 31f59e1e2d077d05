# Le numéro de téléphone. Remplacez chaque « pass » par votre code, une étape à la fois.


def verif_tel(ch):
    """Renvoie True si la chaîne ch est faite d'exactement huit chiffres, sinon False."""
    pass


def saisie():
    """Demande un numéro avec input(), jusqu'à ce qu'il ait huit chiffres, et le renvoie."""
    pass


def proposer_numero():
    """Renvoie une chaîne de huit chiffres tirés au hasard. Tout numéro peut sortir."""
    pass


def noter(tel, p):
    """Renvoie les huit marques de l'essai p, en chaîne ou en tableau.

    1 : bon chiffre, bonne place. 2 : le chiffre est ailleurs dans tel. 0 : il n'y est pas.
    noter("51784218", "49167813") donne "20202210".
    """
    pass


def jouer_tel(tel):
    """Fait deviner tel au joueur, en six essais au plus, et affiche les marques de chacun.

    Renvoie le nombre d'essais s'il a trouvé, sinon 0. Une saisie invalide ne compte pas.
    """
    pass


def choisir(essais):
    """Renvoie le prochain essai de l'ordinateur, d'après la liste des essais déjà joués.

    essais vaut [] au début, puis par exemple [("49167813", "20202210")].
    """
    pass


# Le programme principal est déjà écrit. Le correcteur ne l'exécute pas.

tel = proposer_numero()
print("Devinez mon numéro de téléphone : huit chiffres, six essais.")
if jouer_tel(tel):
    print("Bravo, vous avez deviné le numéro de téléphone")
else:
    print("Désolé, le numéro de téléphone à deviner était", tel)

essais = []
p = choisir(essais)
while p and len(essais) < 6:
    marques = "".join(str(marque) for marque in noter(tel, p)[:8])
    essais.append((p, marques))
    print("Votre fonction choisir essaie", p, ":", marques)
    if p == tel:
        break
    p = choisir(essais)
