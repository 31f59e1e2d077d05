# Le nombre mystère. Remplacez chaque « pass », puis lancez checker.py.


def comparer(secret, essai):
    """Renvoie 1 si le secret est plus grand que l'essai, -1 s'il est plus petit, sinon 0."""
    pass


def deviner(mini, maxi, demander):
    """Trouve le secret, de mini à maxi compris, en un minimum de questions, et le renvoie.

    demander(n) pose une question, et répond comme comparer(secret, n).
    """
    pass


# Votre programme principal, avec ses input(), s'écrit ici. Le correcteur ne l'exécute pas.
