### Labels that any game may show. A label is one plain line, named after its English.

## The menu

label-short = Courte
label-long = Longue
label-board-plays = Le plateau joue
label-1-child = 1 enfant
label-2-children = 2 enfants
label-3-children = 3 enfants
label-4-children = 4 enfants
label-5-children = 5 enfants

## The grown-up's page

label-brightness = Luminosité
label-loudest = Volume maximal
label-silence = Silence
label-language = Langue
label-forget = Effacer

## Players who have no colour

label-player-1 = Numéro 1
label-player-2 = Numéro 2
label-player-3 = Numéro 3
label-player-4 = Numéro 4
label-player-5 = Numéro 5
