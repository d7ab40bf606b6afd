### How the report names each step and each slip, in plain text.

skill-numerals = Números
meaning-numerals = Encuentra un número al oír su nombre
skill-count-6 = Contar hasta 6
meaning-count-6 = Dice cuántos puntos tiene un dado
skill-count-12 = Contar hasta 12
meaning-count-12 = Cuenta dos dados o una fila de luces
skill-compare = Comparar
meaning-compare = Dice qué número es mayor o menor
skill-add-6 = Sumar hasta 6
meaning-add-6 = Hace sumas y problemas sencillos
skill-add-12 = Sumar hasta 12
meaning-add-12 = Suma contando hacia adelante
skill-subtract = Restar
meaning-subtract = Resta contando hacia atrás
skill-make-ten = Formar diez
meaning-make-ten = Halla cuánto falta para diez
skill-missing-addend = Lo que falta
meaning-missing-addend = Resuelve 4 + ? = 7
skill-three-dice = Tres dados
meaning-three-dice = Suma dos, y suma o resta el tercero
skill-split = Descomponer
meaning-split = Forma un número de varias maneras

slip-far = Cuenta uno de más.
slip-short = Cuenta uno de menos.
slip-near = Queda a uno de la respuesta, por arriba o por abajo.
slip-one-die = Responde con uno solo de los números y olvida el resto.
slip-two-dice = Se detiene tras dos dados y olvida el tercero.
slip-adds = Suma cuando hay que restar.
slip-takes = Resta cuando hay que sumar.
slip-other-one = Elige el otro número: confunde mayor y menor.
slip-repeats = Repite un número de la pregunta, en vez de hallar lo que falta.
slip-adds-both = Suma los dos números, en vez de hallar lo que falta.
slip-neighbour = Presiona el número de al lado.
slip-six-nine = Confunde el 6 y el 9.
slip-total = Elige números que suman uno más o uno menos que el total.
