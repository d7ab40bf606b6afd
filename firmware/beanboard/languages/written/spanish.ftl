### Labels that any game may show. A label is one plain line, named after its English.

## The menu

label-short = Corto
label-long = Largo
label-board-plays = Juega el tablero
label-1-child = 1 persona
label-2-children = 2 personas
label-3-children = 3 personas
label-4-children = 4 personas
label-5-children = 5 personas

## The grown-up's page

label-brightness = Brillo
label-loudest = Volumen máximo
label-silence = Silencio
label-language = Idioma
label-forget = Borrar

## Players who have no colour

label-player-1 = Número 1
label-player-2 = Número 2
label-player-3 = Número 3
label-player-4 = Número 4
label-player-5 = Número 5
