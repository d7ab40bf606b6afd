### What Practice says. $a, $b and so on are blanks, in order.

practice = Practice.
how-practice = Ten questions, just for you. Answer on the blue line.
practice-done = Ten questions! You worked so hard. Well done!

find-number = Find { $a }.
how-many-dots = How many dots?
how-many-dots-v2 = How many dots can you see?
how-many-dots-v3 = Count the dots.
quick-look = Look quickly! How many dots?
how-many-altogether = How many dots altogether?
how-many-altogether-v2 = Count the dots on both dice.
how-many-chips = How many red lights?
which-is-more = Which is more?
which-is-more-v2 = Press the bigger number.
which-is-less = Which is less?
which-is-less-v2 = Press the smaller number.
what-is-sum = What is { $a } plus { $b }?
have-beans =
    { $a ->
        [0] You have no beans.
        [one] You have a bean.
       *[other] You have { $a } beans.
    }
get-beans =
    { $a ->
        [0] You get no more. How many now?
        [one] You get another. How many now?
       *[other] You get { $a } more. How many now?
    }
what-is-left = What is { $a } minus { $b }?
make-ten = { $a }. How many more make ten?
and-what = { $a } plus what makes { $b }?
add-three = Add all three dice.
add-three-v2 = What do all three dice make?
add-and-take = Add the white dice. Take away the orange die.
add-and-take-v2 = White plus white, take away orange.

hint-find = Count along the line until you get there.
hint-chips = Press a space for each red light.
hint-bigger = When you count, the bigger number comes later.
hint-smaller = When you count, the smaller number comes first.
hint-ten = Count the empty places.
hint-hidden = Count the steps between the two lights.
