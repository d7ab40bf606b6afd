### What GET & GIVE says. $a, $b and so on are blanks, in order. `place-v2` takes turns with `place`.

## The menu

get-and-give = Gagner et rendre.
short-chips = Une partie courte. Cinq jetons pour gagner.
long-chips = Une partie longue. Dix jetons pour gagner.
paper-plans = On choisit sur papier.
board-plans = On choisit sur le plateau.
you-score = Vous comptez les jetons.
i-score = Je compte les jetons.
i-take =
    { $a ->
        [1] Je prends aussi une couleur.
        [one] Je remplace { $a } joueur.
       *[other] Je remplace { $a } joueurs.
    }

## A round

how-get-and-give = Pour gagner des jetons, choisis des carrés que personne ne prend.
goal =
    { $a ->
        [one] Il faut { $a } jeton pour gagner !
       *[other] Il faut { $a } jetons pour gagner !
    }
close-eyes = { $a }, choisis. Les autres, fermez les yeux.
pick-squares =
    { $a ->
        [one] Choisis { $a } carré.
       *[other] Choisis { $a } carrés.
    }
more = Encore { $a }.
plan-full = C'est tout. Appuie sur le gros bouton.
open-eyes = Ouvrez les yeux !
write-plans = Notez vos choix sur vos feuilles.
find = { $a }, trouve le { $b }.
takes = { $a-the } prend le { $b }.
place = { $a }, pose un pion.
place-v2 = { $a }, où va ton pion ?
hands-up = Arrête d'appuyer, s'il te plaît !
own-piece = Tu as déjà un pion ici.
stays-off = Ce pion attend la prochaine manche.
stays-off-v2 = Ce pion se repose pendant cette manche.
stays-off-v3 = Cette fois, ce pion reste de côté.
all-alone = Un pion tout seul ? Tu gagnes un jeton !
all-paired = Deux pions ensemble ? Rien ne change.
all-crowded = Trois pions ou plus ? Rends un jeton.
gets =
    { $b ->
        [one] { $a-the } gagne { $b } jeton.
       *[other] { $a-the } gagne { $b } jetons.
    }
gives-back =
    { $b ->
        [one] { $a-the } rend { $b } jeton.
       *[other] { $a-the } rend { $b } jetons.
    }
only-pairs = { $a-the } n'a que des paires, et garde ses jetons.
no-pieces = { $a-the } n'a aucun pion à compter.
how-many-left = On gagne { $a }, on rend { $b }. Il reste combien ?
left = On gagne { $a }, on rend { $b } : il reste { $c }.
none-left = On gagne { $a }, on rend { $b } : il ne reste rien.
more-to-give = On gagne { $a }, on rend { $b } : il en manque.
none-to-give = Aucun jeton à rendre.
chips =
    { $a ->
        [0] Zéro jeton.
        [one] Un jeton.
       *[other] { $a } jetons.
    }
many-chips = Plus de vingt jetons.
press-alone = { $a }, appuie sur tes pions qui sont seuls.
press-crowded = { $a }, appuie sur tes carrés à trois pions ou plus.
one-alone = Ce pion est tout seul.
one-paired = Ce carré a seulement deux pions.
one-crowded = Ce carré a trois pions ou plus.
not-yours = Tu n'as pas de pion ici.
counted = Ce pion est déjà compté.
tie = Égalité ! On joue encore une manche.
next-round = Pour la manche suivante, appuie sur le gros bouton.
