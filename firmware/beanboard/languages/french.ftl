### What every other table of this language shares. See docs/languages.md.

language-name = Français
language-locale = fr

## For `make voice`

# Kokoro's voice, and the eSpeak language that gives it its phonemes
voice-speaker = ff_siwis
voice-phonemes = fr-fr
# Besides numbers and colours, a recogniser must hear these exactly.
voice-signs = plus moins
# How a recogniser's +, - and = are read
voice-plus = plus
voice-minus = moins
voice-equals = égale
# Pairs of ways to write or inflect one word
voice-same-words = une = un, vingts = vingt, cents = cent, rouges = rouge, jaunes = jaune, bleue = bleu, bleus = bleu, bleues = bleu, verte = vert, verts = vert, vertes = vert, oranges = orange
# Patterns that eSpeak misreads, each with a spelling that it reads rightly
voice-respellings = plus(?! (de|grand|petit|loin|près|vite|tard)\b) = plusse, gagnes = gagne, un(?= de (plus|moins)) = hun, dix(?= de (plus|moins)) = disse, il y en a = ilian na
# The same for a number in digits. It keeps its last consonant, and takes no liaison before it.
voice-numerals = un$ = hun, onze = honze, six$ = sisse, dix$ = disse, huit$ = huite, ^vingt-sisse = vinte-sisse, ^vingt-huite = vinte-huite, quatre-vingt- = quatre-vin-, vingt et = vinté, (trent|quarant|cinquant|soixant)e et = \1é
# What then changes before a noun that the number counts
voice-masculine = sisse = si, disse = di, huite = huie
voice-feminine = sisse = si, disse = di, huite = huie, hun = hune
# Every word that follows a number is in one of these. A counted noun must begin with a consonant,
# since no clip has a liaison.
voice-counted-masculine = bonbon bonbons carré carrés jeton jetons joueur joueurs lancer lancers pas point points
voice-counted-feminine = case cases couleur couleurs dizaine dizaines
voice-not-counted = avec change coupe de efface en est et égale moins plus règle vient
# A lone word is said at the end of this, and cut out.
voice-carrier = Voici le mot suivant : { $a }
# A long sentence with most of the language's sounds. Every clip takes its tone of voice from it.
voice-sample = Le petit chat jaune regarde la lune, puis il cherche une bonne place sur le mur du jardin, et chante pendant que nous comptons les oiseaux.
# A number or a carrier is cut off before one of these sounds, each in turn. After a vowel, a trace
# of "p" is heard: "le psept".
voice-cut-before = t p
# Or "sept" would be "c'est"
voice-sounds-a-last-t = yes

## Colours and animals. A sentence is given each attribute too: `.gender` of $a is $a-gender.
## Speak of an animal, and never to a child as one. A name that is also an insult has a fond form.

noun-red = rouge
    .gender = masculine
    .the = le rouge
    .of = du rouge
    .feminine = rouge
noun-yellow = jaune
    .gender = masculine
    .the = le jaune
    .of = du jaune
    .feminine = jaune
noun-blue = bleu
    .gender = masculine
    .the = le bleu
    .of = du bleu
    .feminine = bleue
noun-green = vert
    .gender = masculine
    .the = le vert
    .of = du vert
    .feminine = verte
noun-orange = orange
    .gender = masculine
    .the = l'orange
    .of = de l'orange
    .feminine = orange
noun-cat = chat
    .gender = masculine
    .the = le chat
    .of = du chat
noun-dog = chien
    .gender = masculine
    .the = le petit chien
    .of = du petit chien
noun-fish = poisson
    .gender = masculine
    .the = le poisson
    .of = du poisson
noun-rabbit = lapin
    .gender = masculine
    .the = le lapin
    .of = du lapin
noun-piglet = cochon
    .gender = masculine
    .the = le petit cochon
    .of = du petit cochon
noun-duck = canard
    .gender = masculine
    .the = le canard
    .of = du canard
noun-frog = grenouille
    .gender = feminine
    .the = la grenouille
    .of = de la grenouille
noun-mouse = souris
    .gender = feminine
    .the = la souris
    .of = de la souris
noun-lion = lion
    .gender = masculine
    .the = le lion
    .of = du lion
noun-elephant = éléphant
    .gender = masculine
    .the = l'éléphanteau
    .of = de l'éléphanteau
noun-monkey = singe
    .gender = masculine
    .the = le petit singe
    .of = du petit singe
noun-owl = hibou
    .gender = masculine
    .the = le hibou
    .of = du hibou
noun-turtle = tortue
    .gender = feminine
    .the = la tortue
    .of = de la tortue
noun-snake = serpent
    .gender = masculine
    .the = le serpent
    .of = du serpent
noun-butterfly = papillon
    .gender = masculine
    .the = le papillon
    .of = du papillon
noun-bear = ours
    .gender = masculine
    .the = l'ours
    .of = de l'ours
noun-fox = renard
    .gender = masculine
    .the = le renard
    .of = du renard
noun-cow = vache
    .gender = feminine
    .the = la petite vache
    .of = de la petite vache
noun-sheep = mouton
    .gender = masculine
    .the = le mouton
    .of = du mouton
noun-horse = cheval
    .gender = masculine
    .the = le cheval
    .of = du cheval
noun-chicken = poule
    .gender = feminine
    .the = la petite poule
    .of = de la petite poule
noun-penguin = pingouin
    .gender = masculine
    .the = le pingouin
    .of = du pingouin
noun-whale = baleine
    .gender = feminine
    .the = la petite baleine
    .of = de la petite baleine
noun-octopus = pieuvre
    .gender = feminine
    .the = la pieuvre
    .of = de la pieuvre
noun-tiger = tigre
    .gender = masculine
    .the = le tigre
    .of = du tigre
noun-giraffe = girafe
    .gender = feminine
    .the = la girafe
    .of = de la girafe
noun-panda = panda
    .gender = masculine
    .the = le panda
    .of = du panda
noun-crab = crabe
    .gender = masculine
    .the = le crabe
    .of = du crabe
noun-snail = escargot
    .gender = masculine
    .the = l'escargot
    .of = de l'escargot
noun-spider = araignée
    .gender = feminine
    .the = l'araignée
    .of = de l'araignée
noun-ladybird = coccinelle
    .gender = feminine
    .the = la coccinelle
    .of = de la coccinelle
noun-dinosaur = dinosaure
    .gender = masculine
    .the = le dinosaure
    .of = du dinosaure
