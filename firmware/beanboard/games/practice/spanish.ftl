### What Practice says. $a, $b and so on are blanks, in order.

practice = Práctica.
how-practice = Diez preguntas para ti. Responde en la fila azul.
practice-done = ¡Diez preguntas! Te esforzaste mucho. ¡Muy bien!

find-number = Busca el { $a }.
how-many-dots = ¿Cuántos puntos son?
how-many-dots-v2 = ¿Cuántos puntos ves?
how-many-dots-v3 = Cuenta los puntos.
quick-look = ¡Mira rápido! ¿Cuántos puntos hay?
how-many-altogether = ¿Cuántos hay en total?
how-many-altogether-v2 = Cuenta los puntos de los dos dados.
how-many-chips = ¿Cuántas luces rojas hay?
which-is-more = ¿Cuál es mayor?
which-is-more-v2 = Presiona el número más grande.
which-is-less = ¿Cuál es menor?
which-is-less-v2 = Presiona el número más pequeño.
what-is-sum = ¿Cuánto es { $a } más { $b }?
have-beans =
    { $a ->
        [one] Tienes un dulce.
       *[other] Tienes { $a } dulces.
    }
get-beans =
    { $a ->
        [one] Te dan otro. ¿Cuántos tienes ahora?
       *[other] Te dan { $a } más. ¿Cuántos tienes ahora?
    }
what-is-left = ¿Cuánto es { $a } menos { $b }?
make-ten = { $a }. ¿Cuánto falta para diez?
and-what = ¿{ $a } más cuánto da { $b }?
add-three = Suma los tres dados.
add-three-v2 = ¿Cuánto suman los tres dados?
add-and-take = Suma los dados blancos. Resta el dado naranja.
add-and-take-v2 = Blanco más blanco, menos naranja.

hint-find = Cuenta por la fila hasta llegar.
hint-chips = Presiona una casilla por cada luz roja.
hint-bigger = Al contar, el número mayor viene después.
hint-smaller = Al contar, el número menor viene primero.
hint-ten = Cuenta los lugares vacíos.
hint-hidden = Cuenta los pasos entre las dos luces.
