### What JELLY BEANS writes. A label is one plain line, named after its English.

## The menu

label-count-1-die = Contar 1 dado
label-count-2-dice = Contar 2 dados
label-add-take-2-dice = Suma y resta: 2 dados
label-add-take-3-dice = Suma y resta: 3 dados
label-split = Descomponer
label-up-and-down = Subir y bajar
label-level = Nivel
label-stars = Estrellas
label-colour = Color
label-show-me = Muéstrame
label-clever-board = Tablero experto
label-lucky-roll = Turno de suerte
label-add-first = Primero sumar
label-take-first = Primero restar

## How to play. The card breaks its lines where they are broken here.

label-how-to-play-jelly-beans = Cómo se juega a los dulces
glow-heading = Tu fila se ilumina
glow = Entonces te toca a ti.
roll-heading = Lanza los dados
roll = Presiona el botón grande.
dots-heading = Cuenta los puntos
dots =
    En algunos juegos hay que sumar,
    restar o descomponer el número.
count-heading = Cuenta por tu fila
count =
    Detente en tu respuesta.
    ¡Ahí cae un dulce!
full-heading = ¿No cabe?
full =
    Pasa el turno. Con estrellas, responde:
    ¡tres estrellas valen un dulce!
win-heading = Llena tu fila y gana
win =
    En el juego corto, ganas con diez dulces.
    Subir y bajar: llénala y luego vacíala.
