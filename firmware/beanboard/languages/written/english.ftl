### Labels that any game may show. A label is one plain line, named after its English.

## The menu

label-short = Short
label-long = Long
label-board-plays = Board plays
label-1-child = 1 child
label-2-children = 2 children
label-3-children = 3 children
label-4-children = 4 children
label-5-children = 5 children

## The grown-up's page

label-brightness = Brightness
label-loudest = Loudest
label-silence = Silence
label-language = Language
label-forget = Forget

## Players who have no colour

label-player-1 = Player 1
label-player-2 = Player 2
label-player-3 = Player 3
label-player-4 = Player 4
label-player-5 = Player 5
