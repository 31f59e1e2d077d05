# Le nombre mystère.

from random import randint


def comparer(secret, essai):
    """Renvoie 1 si le secret est plus grand que l'essai, -1 s'il est plus petit, sinon 0."""
    if secret > essai:
        return 1
    if secret < essai:
        return -1
    return 0


def lire_essai():
    """Demande un nombre entier, autant de fois qu'il le faut."""
    while True:
        try:
            return int(input("Votre essai : "))
        except ValueError:
            print("Tapez un nombre entier.")


def jouer_mystere(secret, limite):
    """Fait deviner le secret au joueur, en lui disant s'il est plus grand ou plus petit.

    Renvoie le nombre d'essais s'il a trouvé, ou 0 s'il a raté limite essais.
    """
    for coups in range(1, limite + 1):
        reponse = comparer(secret, lire_essai())
        if reponse == 0:
            return coups
        if reponse == 1:
            print("C'est plus grand !")
        else:
            print("C'est plus petit !")
    return 0


def deviner(mini, maxi, demander):
    """Trouve le secret, de mini à maxi compris, en un minimum de questions, et le renvoie.

    demander(n) pose une question, et répond comme comparer(secret, n).
    """
    while True:
        milieu = (mini + maxi) // 2
        reponse = demander(milieu)
        if reponse == 0:
            return milieu
        if reponse == 1:
            mini = milieu + 1
        else:
            maxi = milieu - 1


def triche(mini, maxi, reponses):
    """Renvoie True si aucun nombre de mini à maxi ne va avec toutes les réponses, sinon False.

    reponses est une liste de paires (essai, réponse de comparer), comme [(50, -1), (25, 1)].
    """
    for essai, reponse in reponses:
        if reponse == 1:
            mini = max(mini, essai + 1)
        elif reponse == -1:
            maxi = min(maxi, essai - 1)
        else:
            mini = max(mini, essai)
            maxi = min(maxi, essai)
    return mini > maxi


# Le programme principal est déjà écrit. Le correcteur ne l'exécute pas.


def lire_entier(question, plus_petit, plus_grand, si_vide=None):
    while True:
        texte = input(question).strip()
        if texte == "" and si_vide is not None:
            return si_vide
        try:
            if plus_petit <= int(texte) <= plus_grand:
                return int(texte)
        except ValueError:
            pass
        print(f"Tapez un nombre entier de {plus_petit} à {plus_grand}.")


def en_coups(nombre):
    return "en 1 coup !" if nombre == 1 else f"en {nombre} coups !"


def le_joueur_devine(mini, maxi):
    limite = lire_entier("Nombre d'essais (Entrée : sans limite) : ", 1, 99, 10**9)
    secret = randint(mini, maxi)
    print(f"J'ai choisi un nombre de {mini} à {maxi}.")
    coups = jouer_mystere(secret, limite)
    if coups:
        print("Bravo ! Vous avez trouvé", en_coups(coups))
    else:
        print("Perdu ! Le nombre était", secret)


class Contradiction(Exception):
    """Interrompt deviner, quand la dernière réponse du joueur est impossible."""


def ou_reprendre(mini, maxi, reponses):
    """Nomme les réponses qui se contredisent, et renvoie combien le joueur veut en garder."""
    mots = {0: "C'est ça", -1: "Plus petit", 1: "Plus grand"}
    textes = [f"« {mots[reponse]} » pour {n}" for n, reponse in reponses]
    fautives = [len(reponses) - 1]
    autre = f"l'intervalle de {mini} à {maxi}"
    if not triche(mini, maxi, [reponses[-1]]):
        i = 0
        while not triche(mini, maxi, [reponses[i], reponses[-1]]):
            i = i + 1
        fautives.append(i)
        autre = textes[i]
    print(f"Vous avez triché : {textes[-1]} contredit {autre}.")
    print("1 Recommencer")
    for choix, i in enumerate(fautives, 2):
        print(choix, "Corriger", textes[i])
    choix = lire_entier("Votre choix : ", 1, 1 + len(fautives))
    return 0 if choix == 1 else fautives[choix - 2]


def l_ordinateur_devine(mini, maxi):
    reponses = []

    def demander(n):
        if n in deja_repondu:
            return deja_repondu.pop(n)
        print(f"Je tente ma chance… {n} !")
        choix = lire_entier("1 C'est ça !  2 Plus petit  3 Plus grand : ", 1, 3)
        reponse = {1: 0, 2: -1, 3: 1}[choix]
        reponses.append((n, reponse))
        if triche(mini, maxi, reponses.copy()):
            raise Contradiction
        return reponse

    input("Appuyez sur Entrée quand vous avez choisi un nombre… ")
    while True:
        # Après une contradiction, deviner repart du début. Les réponses gardées lui sont redites.
        deja_repondu = dict(reponses)
        try:
            print("Votre nombre est", deviner(mini, maxi, demander))
            break
        except Contradiction:
            reponses = reponses[: ou_reprendre(mini, maxi, reponses)]
    print("L'ordinateur a trouvé", en_coups(len(reponses)))


print("Dans quel mode voulez-vous jouer ?")
mode = lire_entier("1 L'ordinateur choisit le nombre  2 L'utilisateur choisit le nombre : ", 1, 2)
debut = lire_entier("Minimum (Entrée : 1) : ", -(10**9), 10**9 - 1, 1)
fin = max(100, debut + 1)
fin = lire_entier(f"Maximum (Entrée : {fin}) : ", debut + 1, 10**9, fin)
if mode == 1:
    le_joueur_devine(debut, fin)
else:
    l_ordinateur_devine(debut, fin)
