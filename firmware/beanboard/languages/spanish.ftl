### What every other table of this language shares. See docs/languages.md.

language-name = Español
language-locale = es

## For `make voice`

# Kokoro's voice, and the eSpeak language that gives it its phonemes
voice-speaker = ef_dora
voice-phonemes = es-419
# Besides numbers and colours, a recogniser must hear these exactly.
voice-signs = más menos
# How a recogniser's +, - and = are read
voice-plus = más
voice-minus = menos
voice-equals = son
# Pairs of ways to write or inflect one word
voice-same-words = un = uno, una = uno, veintiún = veintiuno, veintiuna = veintiuno
# What changes in a number before a noun that it counts
voice-masculine = uno = un, veintiuno = veintiún
voice-feminine = uno = una, veintiuno = veintiuna
# Every word that follows a number is in one of these.
voice-counted-masculine = colores cuadros dulces puntos
voice-counted-feminine = casillas decenas fichas luces personas unidades
voice-not-counted = borra de es está hacia le más menos no se son también va y ya
# A lone word is said at the end of this, and cut out.
voice-carrier = La siguiente palabra es: { $a }
# A long sentence with most of the language's sounds. Every clip takes its tone of voice from it.
voice-sample = El gatito amarillo mira la luna, luego busca un buen sitio en el muro del jardín, y canta mucho mientras contamos los pájaros.

## Colours and animals. A sentence is given each attribute too: `.gender` of $a is $a-gender.

noun-red = rojo
    .gender = masculine
noun-yellow = amarillo
    .gender = masculine
noun-blue = azul
    .gender = masculine
noun-green = verde
    .gender = masculine
noun-orange = naranja
    .gender = masculine
noun-cat = gatito
    .gender = masculine
noun-dog = perrito
    .gender = masculine
noun-fish = pez
    .gender = masculine
noun-rabbit = conejito
    .gender = masculine
noun-piglet = cerdito
    .gender = masculine
noun-duck = patito
    .gender = masculine
noun-frog = rana
    .gender = feminine
noun-mouse = ratoncito
    .gender = masculine
noun-lion = león
    .gender = masculine
noun-elephant = elefantito
    .gender = masculine
noun-monkey = tití
    .gender = masculine
noun-owl = búho
    .gender = masculine
noun-turtle = tortuguita
    .gender = feminine
noun-snake = serpiente
    .gender = feminine
noun-butterfly = monarca
    .gender = feminine
noun-bear = oso
    .gender = masculine
noun-fox = zorrito
    .gender = masculine
noun-cow = ternerito
    .gender = masculine
noun-sheep = oveja
    .gender = feminine
noun-horse = caballito
    .gender = masculine
noun-chicken = pollito
    .gender = masculine
noun-penguin = pingüino
    .gender = masculine
noun-whale = beluga
    .gender = feminine
noun-octopus = pulpito
    .gender = masculine
noun-tiger = tigre
    .gender = masculine
noun-giraffe = jirafa
    .gender = feminine
noun-panda = panda
    .gender = masculine
noun-crab = cangrejito
    .gender = masculine
noun-snail = caracol
    .gender = masculine
noun-spider = araña
    .gender = feminine
noun-ladybird = catarina
    .gender = feminine
noun-dinosaur = dinosaurio
    .gender = masculine
