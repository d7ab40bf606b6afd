### What the Race says. $a, $b and so on are blanks, in order.

race = La carrera.
how-race = Lanza el dado y presiona cada casilla. ¡Llega hasta el 12!
race-me = ¡Hagamos una carrera!
race-done = ¡Llegaste hasta el 12! ¡Muy bien!
undo-move = Para deshacer esa jugada, presiona la luz que parpadea.

## Moving

from-your-light = Cuenta desde la casilla siguiente.
from-your-light-v2 = Da un paso por cada punto. Presiona la casilla siguiente.
from-your-light-v3 = Busca tu luz. Presiona las casillas que siguen.
from-your-light-v4 = Empieza en la casilla que sigue a tu luz.
from-your-light-v5 = Avanza a la casilla siguiente.
from-your-light-v6 = ¿Qué casilla viene después de tu luz?
not-from-the-start = Ese es el inicio. ¡Tú vas más adelante!
not-from-the-start-v2 = No hace falta volver al inicio.
not-from-the-start-v3 = Ya pasaste esa casilla.
each-space = ¡Ahí vas a llegar! Primero presiona cada casilla del camino.
each-space-v2 = Ahí te detienes. Ahora presiona cada casilla hasta llegar.
each-space-v3 = ¡Bien pensado! Ahora avanza casilla por casilla.
jumped-a-space = Te saltaste una casilla.
jumped-a-space-v2 = Uy, te faltó una casilla.

## Who is ahead?

who-is-ahead = ¿Quién va adelante? Presiona esa luz en tu fila.
who-is-ahead-v2 = Mira tu fila. ¿Quién va adelante? Presiona esa luz.
hint-in-front = La luz en el número mayor va adelante.
on-your-line = Presiónala en tu propia fila.
by-how-many = ¿Por cuánto? Presiona ese número.
by-how-many-v2 = ¿Cuántas casillas más adelante? Presiona ese número.
hint-lead = Cuenta las luces blancas. Son los pasos que faltan para empatar.
how-many-steps = ¿Cuántos pasos fueron? Presiona ese número.
spaces-ahead =
    { $a ->
        [one] ¡Solo una casilla adelante!
       *[other] ¡{ $a } casillas adelante!
    }
