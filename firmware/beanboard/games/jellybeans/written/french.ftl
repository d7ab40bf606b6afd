### What JELLY BEANS writes. A label is one plain line, named after its English.

## The menu

label-count-1-die = Compter avec 1 dé
label-count-2-dice = Compter avec 2 dés
label-add-take-2-dice = Plus, moins : 2 dés
label-add-take-3-dice = Plus, moins : 3 dés
label-split = Décomposer
label-up-and-down = Aller-retour
label-level = Niveau
label-stars = Étoiles
label-colour = Couleur
label-show-me = Montre-moi
label-clever-board = Plateau malin
label-lucky-roll = Coup de chance
label-add-first = Ajouter d'abord
label-take-first = Enlever d'abord

## How to play. The card breaks its lines where they are broken here.

label-how-to-play-jelly-beans = Comment jouer aux bonbons
glow-heading = Ta ligne s'allume
glow = C'est à toi de jouer.
roll-heading = Lance les dés
roll = Appuie sur le gros bouton.
dots-heading = Compte les points
dots =
    Dans certains jeux, il faut ajouter,
    enlever ou décomposer le total.
count-heading = Compte sur ta ligne
count =
    Arrête-toi sur ta réponse.
    Un bonbon tombe dans la case !
full-heading = Pas de place ?
full =
    Tu passes. Avec les étoiles, réponds quand
    même : trois étoiles donnent un bonbon !
win-heading = Remplis ta ligne et gagne
win =
    Partie courte : dix bonbons suffisent.
    Aller-retour : remplis-la, puis vide-la.
