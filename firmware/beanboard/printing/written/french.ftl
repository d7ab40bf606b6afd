### What every game's sheets share, and the children's cards. Lines break as they do here.

## The foot of a card that tells how to play

stuck =
    Besoin d'aide ?
    Utilise cette touche.
other-game =
    Appuie deux secondes
    pour choisir un autre jeu.

## The children's cards

label-children-s-cards = Cartes des enfants
own-square = Sur la première page du menu, chaque enfant appuie sur son carré.
child = { $number }  { $animal }
presses =
    { $times ->
        [one] Appuie une fois
       *[other] Appuie deux fois
    }
name = Prénom
