### What JELLY BEANS writes. A label is one plain line, named after its English.

## The menu

label-count-1-die = Count 1 die
label-count-2-dice = Count 2 dice
label-add-take-2-dice = Add, take 2 dice
label-add-take-3-dice = Add, take 3 dice
label-split = Split
label-up-and-down = Up and down
label-level = Level
label-stars = Stars
label-colour = Colour
label-show-me = Show me
label-clever-board = Clever board
label-lucky-roll = Lucky roll
label-add-first = Add first
label-take-first = Take first

## How to play. The card breaks its lines where they are broken here.

label-how-to-play-jelly-beans = How to play JELLY BEANS
glow-heading = Your line glows
glow = Then it is your turn.
roll-heading = Roll
roll = Press the big button.
dots-heading = Count the dots
dots =
    In some games you add,
    take away or split the number.
count-heading = Count along your line
count =
    Stop on your answer.
    A bean drops in!
full-heading = No space for it?
full =
    The turn passes. With stars, find it
    anyway: three stars buy a bean!
win-heading = Fill your line to win
win =
    The short game needs ten beans.
    Up and down: fill it, then empty it.
