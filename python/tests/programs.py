"""Right answers, written for these tests in the style that the exam teaches."""

NOTER = """
def noter(tel, p):
    g = ""
    for i in range(8):
        if p[i] == tel[i]:
            g = g + "1"
        elif tel.find(p[i]) != -1:
            g = g + "2"
        else:
            g = g + "0"
    return g
"""

NOTER_COUNTED = """
def noter(tel, p):
    reste = [t for t, c in zip(tel, p) if t != c]
    g = []
    for t, c in zip(tel, p):
        g.append(1 if t == c else 2 if c in reste else 0)
        if g[-1] == 2:
            reste.remove(c)
    return g
"""

PHONE = """
from numpy import array
from random import randint

def verif_tel(ch):
    return len(ch) == 8 and ch.isdecimal()

def proposer_numero():
    ch = ""
    for i in range(8):
        ch = ch + str(randint(0, 9))
    return ch

def noter(tel, p, G):
    for i in range(8):
        if p[i] == tel[i]:
            G[i] = 1
        elif tel.find(p[i]) != -1:
            G[i] = 2
        else:
            G[i] = 0

G = array([int()] * 8)
tel = proposer_numero()
for essai in range(6):
    p = input("Numéro : ")
    while not verif_tel(p):
        p = input("Numéro : ")
    noter(tel, p, G)
    print(G)
"""

CHOISIR = """
def choisir(essais):
    possibles = [list("0123456789"[i:] + "0123456789"[:i]) for i in range(8)]
    for p, notes in essais:
        for i in range(8):
            if notes[i] == "1":
                possibles[i] = [p[i]]
            for j in range(8):
                if p[i] in possibles[j] and (notes[i] == "0" or (notes[i] == "2" and i == j)):
                    possibles[j].remove(p[i])
    return "".join(chiffres[0] for chiffres in possibles)
"""

COMPARER = """
def comparer(secret, essai):
    if secret > essai:
        return 1
    if secret < essai:
        return -1
    return 0
"""

DEVINER = """
def deviner(mini, maxi, demander):
    while True:
        milieu = (mini + maxi) // 2
        reponse = demander(milieu)
        if reponse == 0:
            return milieu
        if reponse == 1:
            mini = milieu + 1
        else:
            maxi = milieu - 1
"""

CAMPAIGN = """
def tentatives(niveau):
    return 10 - 2 * niveau

def score_victoire(restantes, n_max):
    return restantes * n_max

def score_defaite(mystere, dernier, n_max):
    return n_max - abs(mystere - dernier)

def resultat(gagnees, manches):
    if gagnees > manches / 2:
        return "Victoire"
    if gagnees == manches / 2:
        return "Égalité"
    return "Défaite"
"""

SAISIE = """
def saisie():
    p = input("Numéro : ")
    while not (len(p) == 8 and p.isdecimal()):
        p = input("Numéro : ")
    return p
"""

JOUER_TEL = (
    SAISIE
    + """
def jouer_tel(tel):
    n = 0
    trouve = False
    while n < 6 and not trouve:
        p = saisie()
        n = n + 1
        trouve = p == tel
    if trouve:
        return n
    return 0
"""
)

JOUER_MYSTERE = """
def jouer_mystere(secret, limite):
    coups = 0
    while coups < limite:
        essai = int(input("Essai : "))
        coups += 1
        if essai == secret:
            return coups
        print("Raté")
    return 0
"""

TRICHE = """
def triche(mini, maxi, reponses):
    for essai, reponse in reponses:
        if reponse >= 0:
            mini = max(mini, essai + reponse)
        if reponse <= 0:
            maxi = min(maxi, essai + reponse)
    return mini > maxi
"""

ACHETER = """
def acheter(choix, score, n_max, vies):
    if choix == 1:
        if score >= n_max + n_max // 2:
            score -= n_max + n_max // 2
            vies += 1
    elif choix == 2:
        if score >= 10 * n_max:
            score -= 10 * n_max
            n_max -= n_max // 4
    return score, n_max, vies
"""

ENREGISTRER = """
import json

def enregistrer(fichier, nom, score):
    try:
        with open(fichier) as f:
            scores = json.load(f)
    except FileNotFoundError:
        scores = []
    scores.append([nom, score])
    scores.sort(key=lambda paire: paire[1], reverse=True)
    scores = scores[:3]
    with open(fichier, "w") as f:
        json.dump(scores, f)
    return scores
"""
