### What GET & GIVE writes. A label is one plain line, named after its English.

## The menu, and the score beside the board

label-get-give = Gagner et rendre
label-colour = Couleur
label-paper-plans = Choix sur papier
label-we-score = Nous comptons
label-get = GAGNE
label-give-back = REND
label-total = TOTAL
label-grand-total-chips-held = Total final : jetons en main

## The sheets break their lines where they are broken here.

label-get-give-plan-sheet = GAGNER ET RENDRE : mes choix
label-get-give-score-sheet = GAGNER ET RENDRE : feuille de score
label-get-give-playing-board = GAGNER ET RENDRE : plateau de jeu
label-how-to-play-get-give = Comment jouer à GAGNER ET RENDRE
round = Manche

## The plan sheet

ring-colour =
    Entoure
    ta couleur
keep-secret = C'est un secret ! Écris un carré différent pour chaque pion.
piece = Pion { $number }
# $a, $b and $c are the numbers of players who use a piece. There are $count of them.
who-uses =
    { $count ->
        [1]
            { $a } joueurs
            seulement
        [2]
            { $a } ou { $b }
            joueurs
       *[3]
            { $a }, { $b } ou { $c }
            joueurs
    }
plan-get = GAGNE
plan-give-back = REND
plan-total = TOTAL
plan-sum =
    GAGNE
    moins
    REND

## The score sheet, whose columns are narrow

score-get = Gagne
score-give-back = Rend
score-total = Total
score-held = Jetons
grand-total =
    Total
    final
score-note = Le total, c'est ce que tu gagnes moins ce que tu rends. Compte ensuite tes jetons. On ne descend jamais sous zéro.

## The playing board

alone = Tout seul
alone-result = GAGNE 1
paired = Deux
paired-result = Rien
crowded = Trois ou plus
crowded-result = RENDS 1
play-to = Il faut { $goal } jetons pour gagner, ou { $short } dans une partie courte.

## How to play

eyes-heading = Ferme les yeux
eyes = Seule la couleur appelée peut regarder.
pick-heading = Choisis tes carrés secrets
# Each has $a squares with $a-players playing, and so on.
pick =
    { $a } pour { $a-players } joueurs, { $b } pour { $b-players }, { $c } pour { $c-players }.
    Puis appuie sur le gros bouton.
find-heading = Trouve ton carré
find =
    À ton tour, appuie sur le nombre
    que le plateau demande.
find-example =
    { $colour },
    trouve le { $square }
look-heading = Qui est sur ton carré ?
look =
    Regarde chacun de tes pions.
    On n'a jamais moins de zéro jeton.
again-heading = Joue une autre manche
again = Appuie sur le gros bouton.
win-heading = { $goal } jetons pour gagner
win =
    Partie courte : { $short }. Qui en a le plus gagne.
    Égalité ? On joue encore une manche.
