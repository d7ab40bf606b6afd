### What every other table of this language shares. See docs/languages.md.

language-name = English
language-locale = en-GB

## For `make voice`

# Kokoro's voice, and the eSpeak language that gives it its phonemes
voice-speaker = af_heart
voice-phonemes = en-us
# Besides numbers and colours, a recogniser must hear these exactly.
voice-signs = plus minus
# How a recogniser's + and - are read
voice-plus = plus
voice-minus = minus
# Pairs of ways to write or inflect one word
voice-same-words = a hundred = one hundred, color = colour
# A lone word is said at the end of this, and cut out.
voice-carrier = The next word is: { $a }

## Colours and animals. A sentence is given each attribute too: `.gender` of $a is $a-gender.

noun-red = red
noun-yellow = yellow
noun-blue = blue
noun-green = green
noun-orange = orange
noun-cat = cat
noun-dog = dog
noun-fish = fish
noun-rabbit = rabbit
noun-piglet = piglet
noun-duck = duck
noun-frog = frog
noun-mouse = mouse
noun-lion = lion
noun-elephant = elephant
noun-monkey = monkey
noun-owl = owl
noun-turtle = turtle
noun-snake = snake
noun-butterfly = butterfly
noun-bear = bear
noun-fox = fox
noun-cow = cow
noun-sheep = sheep
noun-horse = horse
noun-chicken = chicken
noun-penguin = penguin
noun-whale = whale
noun-octopus = octopus
noun-tiger = tiger
noun-giraffe = giraffe
noun-panda = panda
noun-crab = crab
noun-snail = snail
noun-spider = spider
noun-ladybird = ladybird
noun-dinosaur = dinosaur
