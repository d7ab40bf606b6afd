### What every other table of this language shares. See docs/languages.md.

language-name = English
language-locale = en-GB

## For `make voice`

# Kokoro's voice, and the eSpeak language that gives it its phonemes
voice-speaker = af_heart
voice-phonemes = en-us
# Besides numbers and colours, a recogniser must hear these exactly.
voice-signs = plus minus
# How a recogniser's +, - and = are read
voice-plus = plus
voice-minus = minus
voice-equals = is
# Pairs of ways to write or inflect one word
voice-same-words = a hundred = one hundred, color = colour
# A lone word is said at the end of this, and cut out.
voice-carrier = The next word is: { $a }
# A long sentence with most of the language's sounds. Every clip takes its tone of voice from it.
voice-sample = The little yellow cat looks up at the moon, then finds a good place on the garden wall, and sings while we count the birds.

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

# Goes before $a, so that a child is never called an animal. A colour takes none, and nor does
# the open blank in a table to translate, which has no attribute to select on.
article =
    { $a ->
        [cat] the{" "}
        [dog] the{" "}
        [fish] the{" "}
        [rabbit] the{" "}
        [piglet] the{" "}
        [duck] the{" "}
        [frog] the{" "}
        [mouse] the{" "}
        [lion] the{" "}
        [elephant] the{" "}
        [monkey] the{" "}
        [owl] the{" "}
        [turtle] the{" "}
        [snake] the{" "}
        [butterfly] the{" "}
        [bear] the{" "}
        [fox] the{" "}
        [cow] the{" "}
        [sheep] the{" "}
        [horse] the{" "}
        [chicken] the{" "}
        [penguin] the{" "}
        [whale] the{" "}
        [octopus] the{" "}
        [tiger] the{" "}
        [giraffe] the{" "}
        [panda] the{" "}
        [crab] the{" "}
        [snail] the{" "}
        [spider] the{" "}
        [ladybird] the{" "}
        [dinosaur] the{" "}
       *[other] {""}
    }
