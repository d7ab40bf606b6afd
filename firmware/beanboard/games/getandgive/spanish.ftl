### What GET & GIVE says. $a, $b and so on are blanks, in order. `place-v2` takes turns with `place`.

## The menu

get-and-give = Recibe y da.
short-chips = Juego corto. Ganas con cinco fichas.
long-chips = Juego largo. Ganas con diez fichas.
paper-plans = Planear en papel.
board-plans = Planear en el tablero.
you-score = Ustedes cuentan las fichas.
i-score = Yo cuento las fichas.
i-take =
    { $a ->
        [one] Yo también juego con un color.
       *[other] Yo juego con { $a } colores.
    }

## A round

how-get-and-give = Para recibir fichas, elige cuadros que nadie más elija.
goal =
    { $a ->
        [one] ¡Junta una ficha para ganar!
       *[other] ¡Junta { $a } fichas para ganar!
    }
close-eyes = El { $a } hace su plan. El resto cierra los ojos.
pick-squares =
    { $a ->
        [one] Elige un cuadro.
       *[other] Elige { $a } cuadros.
    }
more =
    { $a ->
        [one] Falta { $a }.
       *[other] Faltan { $a }.
    }
plan-full = Ya está. Presiona el botón grande.
open-eyes = ¡Abran los ojos!
write-plans = Escriban sus planes en sus hojas.
find = { $a }, busca el { $b }.
takes = El { $a } va al { $b }.
place = { $a }, pon una pieza.
place-v2 = ¿Dónde va tu pieza, { $a }?
hands-up = ¡Suelten las teclas!
own-piece = Ya tienes una pieza ahí.
stays-off = Esa pieza no juega esta ronda.
stays-off-v2 = Esa pieza descansa esta ronda.
stays-off-v3 = Esta vez dejamos esa pieza afuera.
all-alone = ¿Una pieza sola? ¡Recibes una ficha!
all-paired = ¿Dos juntas? No pasa nada.
all-crowded = ¿Tres o más? Devuelves una ficha.
gets =
    { $b ->
        [one] El { $a } recibe una ficha.
       *[other] El { $a } recibe { $b } fichas.
    }
gives-back =
    { $b ->
        [one] El { $a } devuelve una ficha.
       *[other] El { $a } devuelve { $b } fichas.
    }
only-pairs = El { $a } solo tiene parejas. Sus fichas quedan igual.
no-pieces = El { $a } no tiene piezas que contar.
how-many-left = A { $a } le quitas { $b }. ¿Cuánto queda?
left =
    { $c ->
        [0] A { $a } le quitas { $b }. Queda { $c }.
        [one] A { $a } le quitas { $b }. Queda { $c }.
       *[other] A { $a } le quitas { $b }. Quedan { $c }.
    }
none-left = A { $a } le quitas { $b }. No queda nada.
more-to-give = Recibes { $a }, pero devuelves { $b }, que es más.
none-to-give = No hay fichas que devolver.
chips =
    { $a ->
        [0] No quedan fichas.
        [one] Una ficha.
       *[other] { $a } fichas.
    }
many-chips = Son más de veinte fichas.
press-alone = { $a }, presiona tus piezas que están solas.
press-crowded = { $a }, presiona tus cuadros con tres piezas o más.
one-alone = Esa pieza está sola.
one-paired = Ese cuadro solo tiene dos piezas.
one-crowded = Ese cuadro tiene tres piezas o más.
not-yours = Ahí no tienes pieza.
counted = Ya contamos esa pieza.
tie = ¡Empate! Jugamos otra ronda.
next-round = Presiona el botón grande para la siguiente ronda.
