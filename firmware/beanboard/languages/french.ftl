### What every other table of this language shares. See docs/languages.md.

language-name = Français
language-locale = fr

## For `make voice`

# Kokoro's voice, and the eSpeak language that gives it its phonemes
voice-speaker = ff_siwis
voice-phonemes = fr-fr
# Besides numbers and colours, a recogniser must hear these exactly.
voice-signs = plus moins
# How a recogniser's + and - are read
voice-plus = plus
voice-minus = moins
# Pairs of ways to write or inflect one word
voice-same-words = une = un, vingts = vingt, cents = cent, rouges = rouge, jaunes = jaune, bleue = bleu, bleus = bleu, bleues = bleu, verte = vert, verts = vert, vertes = vert, oranges = orange
# Patterns that eSpeak misreads, each with a spelling that it reads rightly
voice-respellings =
    plus(?! (de|grand|petit|loin|près)\b) = plusse,
    six(?= (plusse|moins|font|et|en)\b) = sisse,
    dix(?= (plusse|moins|font|et|en)\b) = disse,
    huit(?= (plusse|moins|font)\b) = huite
# A lone word is said at the end of this, and cut out.
voice-carrier = Voici le mot suivant : { $a }

## Colours and animals. A sentence is given each attribute too: `.gender` of $a is $a-gender.

noun-red = rouge
    .gender = masculine
    .the = le rouge
    .feminine = rouge
noun-yellow = jaune
    .gender = masculine
    .the = le jaune
    .feminine = jaune
noun-blue = bleu
    .gender = masculine
    .the = le bleu
    .feminine = bleue
noun-green = vert
    .gender = masculine
    .the = le vert
    .feminine = verte
noun-orange = orange
    .gender = masculine
    .the = l'orange
    .feminine = orange
noun-cat = chat
    .gender = masculine
    .the = le chat
noun-dog = chien
    .gender = masculine
    .the = le chien
noun-fish = poisson
    .gender = masculine
    .the = le poisson
noun-rabbit = lapin
    .gender = masculine
    .the = le lapin
noun-piglet = cochon
    .gender = masculine
    .the = le cochon
noun-duck = canard
    .gender = masculine
    .the = le canard
noun-frog = grenouille
    .gender = feminine
    .the = la grenouille
noun-mouse = souris
    .gender = feminine
    .the = la souris
noun-lion = lion
    .gender = masculine
    .the = le lion
noun-elephant = éléphant
    .gender = masculine
    .the = l'éléphant
noun-monkey = singe
    .gender = masculine
    .the = le singe
noun-owl = hibou
    .gender = masculine
    .the = le hibou
noun-turtle = tortue
    .gender = feminine
    .the = la tortue
noun-snake = serpent
    .gender = masculine
    .the = le serpent
noun-butterfly = papillon
    .gender = masculine
    .the = le papillon
noun-bear = ours
    .gender = masculine
    .the = l'ours
noun-fox = renard
    .gender = masculine
    .the = le renard
noun-cow = vache
    .gender = feminine
    .the = la vache
noun-sheep = mouton
    .gender = masculine
    .the = le mouton
noun-horse = cheval
    .gender = masculine
    .the = le cheval
noun-chicken = poule
    .gender = feminine
    .the = la poule
noun-penguin = pingouin
    .gender = masculine
    .the = le pingouin
noun-whale = baleine
    .gender = feminine
    .the = la baleine
noun-octopus = pieuvre
    .gender = feminine
    .the = la pieuvre
noun-tiger = tigre
    .gender = masculine
    .the = le tigre
noun-giraffe = girafe
    .gender = feminine
    .the = la girafe
noun-panda = panda
    .gender = masculine
    .the = le panda
noun-crab = crabe
    .gender = masculine
    .the = le crabe
noun-snail = escargot
    .gender = masculine
    .the = l'escargot
noun-spider = araignée
    .gender = feminine
    .the = l'araignée
noun-ladybird = coccinelle
    .gender = feminine
    .the = la coccinelle
noun-dinosaur = dinosaure
    .gender = masculine
    .the = le dinosaure
