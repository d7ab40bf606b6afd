### What the Race says. $a, $b and so on are blanks, in order.

race = The Race.
how-race = Roll, and press each space as you go. Race to the end!
race-me = I'll race you!
race-done = You reached 12! Well done!
undo-move = Press the flashing light to take that move back.

## Moving

from-your-light = Start with the space after your light.
from-your-light-v2 = Take a step for each dot. Press the next space.
from-your-light-v3 = Find your light. Press the spaces after it.
from-your-light-v4 = Don't count your light. Count the next one.
from-your-light-v5 = Step onto the next space.
from-your-light-v6 = Which space comes after your light?
not-from-the-start = That's back at the start. Find your light!
not-from-the-start-v2 = No need to go back to the start.
not-from-the-start-v3 = You've passed that space already.
each-space = You'll land there! First press each space on the way.
each-space-v2 = That's where you stop. Now press each space to get there.
each-space-v3 = Good thinking! Now step there, space by space.
jumped-a-space = You jumped over a space.
jumped-a-space-v2 = Oops, you skipped a space.

## Who is ahead?

who-is-ahead = Who is ahead? Press that light on your line.
who-is-ahead-v2 = Look at your line. Who is ahead? Press that light.
hint-in-front = The light on the bigger number is ahead.
on-your-line = Press it on your own line.
by-how-many = By how many? Press that number.
by-how-many-v2 = How many spaces ahead? Press that number.
hint-lead = Count the white lights. They are the steps to catch up.
how-many-steps = How many steps was that? Press that number.
spaces-ahead =
    { $a ->
        [0] Nobody is ahead!
        [one] Just a space ahead!
       *[other] { $a } spaces ahead!
    }
