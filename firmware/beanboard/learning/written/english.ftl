### How the report names each step and each slip, in plain text.

skill-numerals = Numerals
meaning-numerals = Finds a number on hearing its name
skill-count-6 = Count to 6
meaning-count-6 = Tells how many dots are on one die
skill-count-12 = Count to 12
meaning-count-12 = Counts two dice, or a row of lights
skill-compare = Compare
meaning-compare = Tells which number is more, or less
skill-add-6 = Add to 6
meaning-add-6 = Adds small numbers, also in a story
skill-add-12 = Add to 12
meaning-add-12 = Adds by counting on
skill-subtract = Take away
meaning-subtract = Subtracts by counting back
skill-make-ten = Make ten
meaning-make-ten = Finds how many more make ten
skill-missing-addend = Missing part
meaning-missing-addend = Solves 4 + ? = 7
skill-three-dice = Three dice
meaning-three-dice = Adds two dice, then adds or takes away another
skill-split = Split
meaning-split = Makes one number in several ways

slip-far = Counts one too far.
slip-short = Stops counting one short.
slip-near = Ends one away from the answer, on either side.
slip-one-die = Answers with just one of the numbers, and leaves the rest out.
slip-two-dice = Stops after two dice, and leaves the third out.
slip-adds = Adds when the question takes away.
slip-takes = Takes away when the question adds.
slip-other-one = Picks the other number, mixing up more and less.
slip-repeats = Repeats a number from the question, not the part that is missing.
slip-adds-both = Adds the two numbers, rather than finding the part that is missing.
slip-neighbour = Presses the number next to the right one.
slip-six-nine = Mixes up 6 and 9.
slip-total = Picks numbers that are one away from making the total.
