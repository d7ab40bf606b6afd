### How the report names each step and each slip, in plain text.

skill-numerals = Nombres écrits
meaning-numerals = Trouve un nombre en entendant son nom
skill-count-6 = Compter jusqu'à 6
meaning-count-6 = Dit combien de points montre un dé
skill-count-12 = Compter jusqu'à 12
meaning-count-12 = Dénombre des points ou des lumières
skill-compare = Comparer
meaning-compare = Trouve le plus grand, ou le plus petit
skill-add-6 = Total jusqu'à 6
meaning-add-6 = Résout de petits calculs et problèmes
skill-add-12 = Total jusqu'à 12
meaning-add-12 = Additionne en surcomptant
skill-subtract = Soustraire
meaning-subtract = Soustrait en décomptant
skill-make-ten = Compléments à 10
meaning-make-ten = Trouve ce qui manque pour faire dix
skill-missing-addend = Addition à trou
meaning-missing-addend = Résout 4 + ? = 7
skill-three-dice = Trois dés
meaning-three-dice = Deux dés, plus ou moins le troisième
skill-split = Décomposer
meaning-split = Décompose un nombre de plusieurs façons

slip-far = Compte un de trop.
slip-short = S'arrête un nombre trop tôt.
slip-near = Se trompe d'une unité, en plus ou en moins.
slip-one-die = Répond par un seul des nombres, et oublie le reste.
slip-two-dice = S'arrête après deux dés, et oublie le troisième.
slip-adds = Additionne quand il faut soustraire.
slip-takes = Soustrait quand il faut additionner.
slip-other-one = Choisit l'autre nombre : confond plus grand et plus petit.
slip-repeats = Répète un nombre de la question, au lieu de chercher ce qui manque.
slip-adds-both = Additionne les deux nombres, au lieu de chercher ce qui manque.
slip-neighbour = Appuie sur le nombre d'à côté.
slip-six-nine = Confond 6 et 9.
slip-total = Choisit des nombres qui font le total à un près.
