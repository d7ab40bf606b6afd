### What Practice says. $a, $b and so on are blanks, in order.

practice = L'entraînement.
how-practice = Dix questions, rien que pour toi. Réponds sur la ligne bleue.
practice-done = Dix questions ! Tu as bien travaillé. Bravo !

find-number = Trouve le { $a }.
how-many-dots = Combien de points, là ?
how-many-dots-v2 = Combien de points vois-tu ?
how-many-dots-v3 = Compte les points.
quick-look = Regarde vite ! Combien de points ?
how-many-altogether = En tout, combien de points ?
how-many-altogether-v2 = Compte les points des deux dés.
how-many-chips = Combien de lumières rouges ?
which-is-more = Lequel est le plus grand ?
which-is-more-v2 = Appuie sur le plus grand nombre.
which-is-less = Lequel est le plus petit ?
which-is-less-v2 = Appuie sur le plus petit nombre.
what-is-sum = Combien font { $a } plus { $b } ?
have-beans =
    { $a ->
        [one] Tu as { $a } bonbon.
       *[other] Tu as { $a } bonbons.
    }
get-beans =
    { $a ->
        [1] Tu en gagnes un autre. Ça fait combien ?
       *[other] Tu en gagnes { $a }. Ça fait combien ?
    }
what-is-left = Combien font { $a } moins { $b } ?
make-ten = { $a }. Il manque combien pour faire dix ?
and-what = { $a } plus combien égale { $b } ?
add-three = Additionne les trois dés.
add-three-v2 = Combien font les trois dés ?
add-and-take = Additionne les dés blancs. Enlève le dé orange.
add-and-take-v2 = Les dés blancs, moins le dé orange.

hint-find = Compte sur la ligne jusqu'à ce nombre.
hint-chips = Appuie sur une case pour chaque lumière rouge.
hint-bigger = Quand tu comptes, le plus grand nombre vient après.
hint-smaller = Quand tu comptes, le plus petit nombre vient d'abord.
hint-ten = Compte les cases vides.
hint-hidden = Compte les pas entre les deux lumières.
