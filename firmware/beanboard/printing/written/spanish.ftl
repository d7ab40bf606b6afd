### What every game's sheets share, and the children's cards. Lines break as they do here.

## The foot of a card that tells how to play

stuck =
    ¿Necesitas ayuda?
    Presiona esta tecla.
other-game =
    Presiona dos segundos
    para elegir otro juego.

## The children's cards

label-children-s-cards = Tarjetas del grupo
own-square = En la primera página del menú, cada quien presiona su cuadro.
child = { $number }  { $animal }
presses =
    { $times ->
        [one] Presiona una vez
       *[other] Presiona dos veces
    }
name = Nombre
