### What every game's sheets share, and the children's cards. Lines break as they do here.

## The foot of a card that tells how to play

stuck = Stuck? Press ? for help.
other-game =
    Hold for two seconds
    to choose another game.

## The children's cards

label-children-s-cards = Children's cards
own-square = On the menu's first page, each child presses their own square.
child = { $number }  { $animal }
presses =
    { $times ->
        [one] Press once
       *[other] Press twice
    }
name = Name
