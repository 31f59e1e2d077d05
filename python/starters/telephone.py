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


def le_joueur_devine():
    tel = proposer_numero()
    print("Devinez mon numéro de téléphone : huit chiffres, six essais.")
    print("1 : bon chiffre, bonne place. 2 : il est ailleurs. 0 : il n'est pas dans le numéro.")
    if jouer_tel(tel):
        print("Bravo, vous avez deviné le numéro de téléphone")
    else:
        print("Désolé, le numéro de téléphone à deviner était", tel)


def l_ordinateur_devine():
    print("Pensez à un numéro, et donnez les marques de mes essais. 11111111 : j'ai trouvé.")
    essais = []
    marques = ""
    while marques != "11111111":
        p = choisir(essais.copy())
        if not p or not verif_tel(p):
            print("Je ne trouve aucun numéro qui aille avec toutes vos marques.")
            return
        marques = input(f"Je propose {p}. Vos marques : ").replace(" ", "")
        while len(marques) != 8 or not set(marques) <= set("012"):
            marques = input("Il faut huit marques, chacune 0, 1 ou 2 : ").replace(" ", "")
        essais.append((p, marques))
    print(f"L'ordinateur a trouvé à l'essai {len(essais)} !")


mode = ""
while mode not in ("1", "2"):
    mode = input("Tapez 1 (je devine) ou 2 (l'ordinateur devine) : ").strip()
if mode == "1":
    le_joueur_devine()
else:
    l_ordinateur_devine()
