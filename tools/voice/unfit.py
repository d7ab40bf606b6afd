"""Words that no clip may be heard as, by a language's code."""

_WORDS = {
    "en": "anal anus arse ass bastard bitch boob boobs cock crap cum cunt damn dick fag fuck fucked"
    " fucking fucks kill nazi penis piss porn pussy rape sex sexy shit slut tit tits twat whore",
    "fr": "baise baiser bite bites bordel chatte chie chier con connard conne cons couille couilles"
    " cul merde nique pédé pénis pisse porno putain pute putes salaud salope sein seins sexe viol",
    "es": "cabrón caca cagar carajo chinga chingar coño culo follar joder marica mierda pedo"
    " pendejo pene pija pinche polla porno puta putas puto putos sexo teta tetas verga zorra",
}
UNFIT = {code: set(words.split()) for code, words in _WORDS.items()}
