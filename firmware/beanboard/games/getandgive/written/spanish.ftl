### What GET & GIVE writes. A label is one plain line, named after its English.

## The menu, and the score beside the board

label-get-give = Recibe y da
label-colour = Color
label-paper-plans = Planes en papel
label-we-score = Contamos en grupo
label-get = RECIBE
label-give-back = DEVUELVE
label-total = TOTAL
label-grand-total-chips-held = Total final de fichas

## The sheets break their lines where they are broken here.

label-get-give-plan-sheet = RECIBE Y DA: hoja de planes
label-get-give-score-sheet = RECIBE Y DA: hoja de puntos
label-get-give-playing-board = RECIBE Y DA: tablero de juego
label-how-to-play-get-give = Cómo se juega a RECIBE Y DA
round = Ronda

## The plan sheet

ring-colour =
    Encierra
    tu color
keep-secret = ¡Es un secreto! Escribe un cuadro distinto para cada pieza.
piece = Pieza { $number }
# $a, $b and $c are the numbers of players who use a piece. There are $count of them.
who-uses =
    { $count ->
        [1]
            solo con { $a }
            personas
        [2]
            { $a } o { $b }
            personas
       *[3]
            { $a }, { $b } o { $c }
            personas
    }
plan-get = RECIBE
plan-give-back = DEVUELVE
plan-total = TOTAL
plan-sum =
    RECIBE
    menos
    DEVUELVE

## The score sheet, whose columns are narrow

score-get = Recibe
score-give-back = Devuelve
score-total = Total
score-held = Fichas
grand-total =
    Total
    final
score-note = El total es lo que recibes menos lo que devuelves. Luego cuenta tus fichas. Nunca tienes menos de cero.

## The playing board

alone = Sola
alone-result = RECIBE 1
paired = Dos
paired-result = Nada
crowded = Tres o más
crowded-result = DEVUELVE 1
play-to = Se gana con { $goal } fichas, o con { $short } en el juego corto.

## How to play

eyes-heading = Cierra los ojos
eyes = Solo los abre quien hace su plan.
pick-heading = Elige cuadros en secreto
# Each has $a squares with $a-players playing, and so on.
pick =
    { $a } si juegan { $a-players }, { $b } si juegan { $b-players }, { $c } si juegan { $c-players }.
    Luego presiona el botón grande.
find-heading = Busca tu cuadro
find =
    Por turnos, presiona el número
    que pide el tablero.
find-example =
    { $colour },
    busca el { $square }
look-heading = ¿Quién está en tu cuadro?
look =
    Mira cada una de tus piezas.
    Nunca tienes menos de cero fichas.
again-heading = Juega otra ronda
again = Presiona el botón grande.
win-heading = Junta { $goal } fichas y gana
win =
    En el juego corto, { $short }. Gana quien tiene más.
    Si hay empate, se juega otra ronda.
