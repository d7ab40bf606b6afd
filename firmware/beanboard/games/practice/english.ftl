### What Practice says. $a, $b and so on are blanks, in order.

practice = Practice.
how-practice = Ten questions, just for you.
practice-done = Ten questions! You worked so hard. Well done!

## Counting and comparing

which-has-more = Which has more?
which-has-more-v2 = Press the one with more.
which-has-fewer = Which has fewer?
if-the-same = If they're the same, press the big button.
find-number = Find { $a }.
how-many-dots = How many dots?
how-many-dots-v2 = How many dots can you see?
how-many-dots-v3 = Count the dots.
quick-look = Look quickly! How many dots?
quick-look-v2 = Ready? Look! How many dots?
give-like-dots = The dots show how many. Give me { $a }.
touch-each = Press each red one, and we'll count.
how-many-were-there = So how many are there? Press the number.
counted-that = We've counted that one. Find one that's still red.
one-is-left = We haven't counted them all yet. Find a red one.
how-many-altogether = How many dots altogether?
how-many-altogether-v2 = Count the dots on both dice.
how-many-chips = How many red ones?
how-many-squares = Count the red ones. How many?
which-is-more = Which number is more?
which-is-more-v2 = Press the bigger number.
which-is-less = Which number is less?
which-is-less-v2 = Press the smaller number.
what-comes-next = What comes next?
counting-back = We're counting back.
what-after = What comes just after { $a }?
what-before = What comes just before { $a }?
one-more-than = What's one more than { $a }?
one-fewer-than = What's one less than { $a }?
one-comes = You find one more. How many now?
one-goes = One rolls away. How many now?

## Adding, taking away and parts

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
go-away = Take away { $a }.
how-many-now = How many now?
what-is-left = What is { $a } minus { $b }?
another-way = Now let's make { $a } another way. { $b } and how many more?
five-and-some = Five red, and some yellow. How many altogether?
quick-beans = Look quickly! How many altogether?
make-ten = You have { $a }. How many more make ten?
what-is-double = What is double { $a }?
animal-has =
    { $a ->
        [0] Your animal has no beans.
        [one] Your animal has a bean.
       *[other] Your animal has { $a } beans.
    }
finds-more = Then it finds { $a } more.
eats-some = Then it eats { $a }.
red-and-yellow =
    { $a ->
        [one] Your animal has one red bean, and { $b } yellow.
       *[other] Your animal has { $a } red beans, and { $b } yellow.
    }
how-many-in-all = How many beans altogether?
and-what = { $a } plus what makes { $b }?
how-many-more-red = How many more red than yellow?
how-many-fewer-yellow = How many fewer yellow than red?
add-three = Add all three dice.
add-three-v2 = What do all three dice make?
add-and-take = Add the white dice. Take away the orange die.
add-and-take-v2 = White plus white, take away orange.

## Past twelve

make-number = Make the number { $a }.
what-makes = What do { $a } and { $b } make?
ten-and-what = { $a } is ten and how many more?
so-what-is-left = So what is { $a } minus { $b }?
what-and = What plus { $a } makes { $b }?
minus-what = { $a } minus what leaves { $b }?
one-side = The first row of lights has { $a }.
sum-side = The first row of lights has { $a } plus { $b }.
same-as-what = That's the same as { $a } plus what?
in-twos = Count in twos.
in-fives = Count in fives.
in-tens = Count in tens.
this-or-that = Here are two numbers: { $a } and { $b }.
make-bigger = Make the bigger number.
make-smaller = Make the smaller number.
ten-more-than = What's ten more than { $a }?
ten-less-than = What's ten less than { $a }?

## Stories

animal-has-some = Your animal has some beans.
finds-some = Then it finds some more.
eats-a-few = Then it eats some.
now-it-has = Now it has { $a }.
so-many-red =
    { $a ->
        [one] One of them is red. The rest are yellow.
       *[other] { $a } of them are red. The rest are yellow.
    }
friend-has = Its friend has { $a }.
friend-has-more = Its friend has { $a } more than that.
more-than-friend = That's { $a } more than its friend has.
how-many-at-first = How many did it have at first?
how-many-found = How many did it find?
how-many-eaten = How many did it eat?
how-many-yellow = How many are yellow?
how-many-more-yours = How many more does your animal have?
how-many-friend = How many does its friend have?
need-the-whole = We need all the beans together. So we add.
need-a-part = We need just some of the beans. So we take away.
put-them-back = Put back the beans it ate. So we add.
before-it-found = To get back to the start, take away what it found.
friend-is-ahead = Its friend has more. So we add.
friend-is-behind = Its friend has fewer. So we take away.
find-the-extra = Take away as many as its friend has. The rest are extra.

## Why

this-has-more = This one has more.
this-has-fewer = This one has fewer.
so-press-here = So I press here.
this-is = This is { $a }.
last-number = The last number we said was { $a }.
so-there-are =
    { $a ->
        [one] So there is one.
       *[other] So there are { $a }.
    }
none-is-zero = None at all! We call that zero.
both-have = They're the same. They both have { $a }.
is-more-than = { $a } is more than { $b }.
is-less-than = { $a } is less than { $b }.
comes-after = { $a } comes just after { $b }.
comes-before = { $a } comes just before { $b }.
is-one-more = { $a } is one more than { $b }.
is-one-less = { $a } is one less than { $b }.
is-made-of = { $a } is made of { $b } and { $c }.
double-is = Double { $a } is { $b }.
is-so-many-more = { $a } is { $b } more than { $c }.
and-one-more = And one more makes { $a }.
both-sides = So both rows come to { $a }. They're equal.
tens-make =
    { $b ->
        [one] { $a } is one group of ten.
       *[other] { $a } is { $b } tens.
    }
same-tens = The tens are the same. So look at the ones.
has-more-tens = { $a } has more tens.
ones-stay = The tens change, and the ones stay the same.
think-in-tens = Let's work out the tens.

## Help

look-again = Let's look again.
hint-find = Count along the blue line until you say my number.
hint-count = Count them all. Press that number on the blue line.
hint-count-v2 = Count along the blue line, with one press for each.
hint-last-number = What was the last number we said?
hint-sides = Look for the bigger group.
hint-shorter = Look for the smaller group.
hint-same = Does every red one have a yellow partner?
hint-bigger = When you count, the bigger number comes later.
hint-smaller = When you count, the smaller number comes first.
hint-white-dots = Count just the white dots.
hint-none = Adding zero, or taking away zero, changes nothing.
hint-ten = Count the empty places.
hint-yellow = Count the yellow lights.
hint-no-partner = Count the red ones that have no yellow partner.
hint-full-row = A full row is ten. Count on from there.
hint-count-rows = Each full row is one ten. Count the tens.
hint-double = Start with double { $a }. Then add one more.
hint-fill-ten = Start with { $a }. Add enough to make ten, then the rest.
hint-down-to-ten = Start with { $a }. Go back to ten, then take the rest.
hint-take-ten = Take away ten first. Then take away the rest.
hint-take-all = We're taking every one away.
hint-just-ones = Keep the tens. Change only the ones.
hint-ones-fill = Add the ones. Do they make a new ten?
hint-just-tens = Change only the tens.
hint-same-rows = Count the empty places, to make both rows the same.
hint-another-ten = Each number has one more ten than the last.
hint-more-than = Start with { $b }. Then count on { $a }.
hint-new-ten = Nine ones and one more make a new ten.
hint-open-a-ten = Break one ten into ten ones. Take away from those.
hint-listen-for-tens = How many tens? And how many ones are left over?
hint-tens-first = Look at the tens first.
hint-next-ten = Start with { $a }. First go up to the next ten.

## Lessons. An idea opens a step's, and advice a slip's.

now-together = Now let's do one together.
heres-a-tip = Here's something that helps.
idea-more = Let's find where there are more.
idea-see = Let's see how many, with one quick look.
idea-give = I'd like some beans, please! Each square is a bean.
idea-one-each = When we count, we touch each thing just once.
idea-count = Let's count dots. One number for each dot.
idea-numerals = Every number has its own shape. Let's look for them.
idea-give-ten = Count as you give, and stop at my number.
idea-zero = Sometimes there are none at all.
idea-count-more = Here are lots to count! Keep going, right to the end.
idea-match = Match them up. Are any left over?
idea-compare = Numbers get bigger as we go along the line.
idea-next = We can start at any number, and count on or back.
idea-one-more = One more is the next number when we count.
idea-add = Plus means put them together, and count them all.
idea-take = When we take some away, we count what's left.
idea-split = We can make the same number in different ways.
idea-five = Five are red. So start on five, and count on.
idea-count-back = Minus means take away. We can count back.
idea-add-more = Let's add bigger numbers. We can count on.
idea-count-on = Here's a quick way. Start on the bigger number.
idea-make-ten = A full row is ten. Let's fill it up.
idea-doubles = To double a number, add the same number again.
idea-stories = Here's a story. Listen! Do beans come, or go?
idea-missing = Some are hiding. Let's find out how many.
idea-difference = Each yellow has a red partner. Some reds have none.
idea-three = Add two dice first. If two make ten, start with those.
idea-facts = Try these in your head. You know lots already.
build-big = Big numbers need both lines.
build-top = The top line counts tens. Ten, twenty, thirty.
build-bottom = The bottom line counts ones. One, two, three.
build-change = To change your mind, just press another key.
idea-twenty = A full row is ten. Let's count past it.
idea-teens = Let's make numbers from ten and some more.
idea-near-doubles = Doubles help us add numbers that are next to each other.
idea-through-ten = Make ten first. Then add the rest.
idea-back-through-ten = First go back to ten. Then take away the rest.
idea-families = Plus and minus can use the same three numbers.
idea-long-stories = Listen to the whole story. What do we need to find?
idea-equal = Equal means the same amount. Let's make two rows equal.
idea-tens = Let's count in tens. It's a quick way to a hundred!
idea-skip = We can count in jumps. It's quicker!
idea-count-far = The ones go up to nine. Then comes a new ten.
idea-places = Big numbers are made of tens and ones.
idea-compare-tens = The number with more tens is bigger.
idea-ten-more = Ten more, or ten less, changes only the tens.
idea-add-places = Add tens to tens, and ones to ones.
idea-take-tens = We can take away whole tens.
advice-double = For next-door numbers, double the smaller. Then add one more.
advice-story = Picture the story. Should we add, or take away?
advice-same = Both rows must come to the same number.
advice-swaps = Tens go on top. Fourteen has one ten. Forty-one has four.
advice-teen-ty = Thirteen is ten and three. Thirty is three tens.
advice-loses-ten = Check your tens. Don't leave one behind!
advice-in-ones = We're making big jumps, not counting in ones.
advice-places = Tens go with tens, and ones go with ones.
advice-by-ones = Look at the tens first. Tens are worth more.
advice-handful = Keep my number in your head. Stop when you say it.
advice-skips = Go slowly, and say one number for each.
advice-counts-twice = Count each one just once. Then stop.
advice-last-word = The last number you say tells how many.
advice-counts-start = Move first, then count. Don't count the space you start on.
advice-far = Count your steps, and stop on the last one.
advice-six-nine = Six comes after five. Nine comes just before ten.
advice-other-one = Listen carefully. Am I asking for more, or less?
advice-adds = Taking away leaves fewer. So we count back.
advice-takes = Adding makes more. So we count on.
advice-one-number = Use every number in the question, not just one.
advice-part = We don't add these together. We find the missing part.
advice-repeats = My number helps you start. Now work out the new number.

## Praise

you-counted-each = You counted them all!
you-started-big = You started on the bigger number!
you-thought = You worked it out!
you-knew = You knew it!
you-saw-it = One look, and you saw it!
you-stopped = You stopped at just the right number!
you-looked = You looked carefully!
you-built = You found the tens and the ones!
you-kept-going = You kept trying, and you got it!
