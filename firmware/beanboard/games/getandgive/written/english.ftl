### What GET & GIVE writes. A label is one plain line, named after its English.

## The menu, and the score beside the board

label-get-give = Get & Give
label-colour = Colour
label-paper-plans = Paper plans
label-we-score = We score
label-get = GET
label-give-back = GIVE BACK
label-total = TOTAL
label-grand-total-chips-held = Grand total: chips held

## The sheets break their lines where they are broken here.

label-get-give-plan-sheet = GET & GIVE plan sheet
label-get-give-score-sheet = GET & GIVE score sheet
label-get-give-playing-board = GET & GIVE playing board
label-how-to-play-get-give = How to play GET & GIVE
round = Round

## The plan sheet

ring-colour =
    Circle your
    colour
keep-secret = Keep it secret! Write a different square for each piece.
piece = Piece { $number }
# $a, $b and $c are the numbers of players who use a piece. There are $count of them.
who-uses =
    { $count ->
        [1]
            { $a } players
            only
        [2]
            { $a } or { $b }
            players
       *[3]
            { $a }, { $b } or { $c }
            players
    }
plan-get = GET
plan-give-back =
    GIVE
    BACK
plan-total = TOTAL
plan-sum =
    GET
    take away
    GIVE BACK

## The score sheet, whose columns are narrow

score-get = GET
score-give-back =
    GIVE
    BACK
score-total = TOTAL
score-held =
    Chips
    held
grand-total =
    Grand
    total
score-note = TOTAL is GET take away GIVE BACK. Then count the chips that you hold. Chips never go below zero.

## The playing board

alone = Alone
alone-result = GET 1
paired = Two
paired-result = Nothing
crowded = Three or more
crowded-result = GIVE BACK 1
play-to = Play to { $goal } chips, or to { $short } in the short game.

## How to play

eyes-heading = Close your eyes
eyes = Only the colour that is called may look.
pick-heading = Pick your secret squares
# Each has $a squares with $a-players playing, and so on.
pick =
    { $a } with { $a-players } players, { $b } with { $b-players }, { $c } with { $c-players }.
    Then press the big button.
find-heading = Find your square
find =
    Take turns. Press the number
    that the board asks for.
find-example =
    { $colour },
    find { $square }
look-heading = Who is on your square?
look =
    Look at each of your pieces.
    Chips never go below zero.
again-heading = Play another round
again = Press the big button.
win-heading = Get { $goal } chips to win
win =
    The short game needs { $short }. Most chips
    wins. On a tie, play another round.
