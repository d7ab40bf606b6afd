### Labels that any game may show. A label is one plain line, named after its English.

## The menu

label-short = Corto
label-long = Largo
label-board-plays = Juega el tablero
label-players = Jugadores

## The grown-up's page

label-brightness = Brillo
label-loudest = Volumen máximo
label-silence = Silencio
label-language = Idioma
label-forget = Borrar

## Players who have no colour

label-player-1 = Jugador 1
label-player-2 = Jugador 2
label-player-3 = Jugador 3
label-player-4 = Jugador 4
label-player-5 = Jugador 5
