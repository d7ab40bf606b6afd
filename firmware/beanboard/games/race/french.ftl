### What the Race says. $a, $b and so on are blanks, in order.

race = La course.
how-race = Lance, puis appuie sur chaque case en avançant. Va jusqu'au 12 !
race-me = On fait la course !
race-done = Te voilà sur le 12 ! Bravo !
undo-move = Pour annuler, appuie sur la lumière qui clignote.

## Moving

from-your-light = Commence à la case après ta lumière.
from-your-light-v2 = Après ta lumière, une case par point.
from-your-light-v3 = Trouve ta lumière. Appuie sur les cases d'après.
from-your-light-v4 = Trouve ta lumière. Commence à la case suivante.
from-your-light-v5 = Avance sur la case suivante.
from-your-light-v6 = Quelle case vient après ta lumière ?
not-from-the-start = Ça, c'est le départ. Tu es plus loin !
not-from-the-start-v2 = Inutile de retourner au départ.
not-from-the-start-v3 = Tu as déjà dépassé cette case.
each-space = Tu arriveras là ! Appuie d'abord sur chaque case du chemin.
each-space-v2 = Tu t'arrêteras là. Appuie sur chaque case pour y aller.
each-space-v3 = Bien vu ! Maintenant, avance case par case.
jumped-a-space = Tu as sauté une case.
jumped-a-space-v2 = Attention, tu as oublié une case.

## Who is ahead?

who-is-ahead = Qui est devant ? Appuie sur sa lumière, sur ta ligne.
who-is-ahead-v2 = Regarde ta ligne. Qui est devant ? Appuie sur sa lumière.
hint-in-front = La lumière sur le plus grand nombre est devant.
on-your-line = Appuie sur ta ligne à toi.
by-how-many = De combien ? Appuie sur ce nombre.
by-how-many-v2 = Combien de pas d'avance ? Appuie sur ce nombre.
hint-lead = Compte les lumières blanches. Ce sont les pas à rattraper.
how-many-steps = Ça fait combien de pas ? Appuie sur ce nombre.
spaces-ahead =
    { $a ->
        [1] Juste un pas d'avance !
       *[other] { $a } pas d'avance !
    }
