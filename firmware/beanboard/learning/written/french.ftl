### How the report names each step and each slip, in plain text.

skill-numerals = Nombres écrits
meaning-numerals = Trouve un nombre en entendant son nom
skill-count-6 = Compter jusqu'à 6
meaning-count-6 = Dit combien de points montre un dé
skill-count-12 = Compter jusqu'à 12
meaning-count-12 = Compte deux dés, ou une ligne de lumières
skill-compare = Comparer
meaning-compare = Trouve le plus grand, ou le plus petit
skill-add-6 = Ajouter jusqu'à 6
meaning-add-6 = Résout de petits calculs et problèmes
skill-add-12 = Ajouter jusqu'à 12
meaning-add-12 = Ajoute en surcomptant
skill-subtract = Enlever
meaning-subtract = Soustrait en comptant à rebours
skill-make-ten = Faire dix
meaning-make-ten = Trouve le complément à dix
skill-missing-addend = Addition à trou
meaning-missing-addend = Résout 4 + ? = 7
skill-three-dice = Trois dés
meaning-three-dice = Deux dés, plus ou moins le troisième
skill-split = Décomposer
meaning-split = Fait un même nombre de plusieurs façons

slip-far = Compte un de trop.
slip-short = S'arrête un nombre trop tôt.
slip-near = Se trompe de un, en plus ou en moins.
slip-one-die = Répond par un seul des nombres, et oublie le reste.
slip-two-dice = S'arrête après deux dés, et oublie le troisième.
slip-adds = Ajoute quand il faut enlever.
slip-takes = Enlève quand il faut ajouter.
slip-other-one = Choisit l'autre nombre : confond plus grand et plus petit.
slip-repeats = Répète un nombre de la question, au lieu de chercher ce qui manque.
slip-adds-both = Ajoute les deux nombres, au lieu de chercher ce qui manque.
slip-neighbour = Appuie sur le nombre d'à côté.
slip-six-nine = Confond 6 et 9.
slip-total = Choisit des nombres qui font le total à un près.
