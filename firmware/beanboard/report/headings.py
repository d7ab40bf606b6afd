"""What a class list's heading says that its column holds."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

_LONGEST = 80


class Kind(Enum):
    """What a column's heading says that it holds."""

    BOARD_NUMBER = auto()
    NUMBER = auto()
    SCHOOL_NUMBER = auto()  # "Student ID", which is hers on the board only if it could be
    CHILD = auto()  # over numbers or over names
    CHOSEN_FIRST = auto()
    FIRST = auto()
    LEGAL_FIRST = auto()
    CHOSEN_LAST = auto()
    LAST = auto()
    LEGAL_LAST = auto()
    SECOND_LAST = auto()
    FULL = auto()
    NAME = auto()  # the whole name; or the part that another column lacks
    ROLE = auto()
    ID = auto()
    LOGIN = auto()
    OTHER = auto()
    UNKNOWN = auto()


_CHILD = "(?:child(?:ren)?|pupil|student|learner|kid|eleve|enfant|alumn[oa]|estudiante)s?"
_FILLER = re.compile(f"{_CHILD}|s|a|as|of|the|de|del|du|d|l|la|required|optional")
_AGE_WORD = re.compile("(age|year|grade|edad|ano|grado|curso|nivel|annee|niveau)s?")
_NUMBER = "(number|no|nr|nro|num|n|numero|nummer|#)"
_CHOSEN = "(preferred|chosen|usual)"
_FIRST = "((first|given|fore|christian)(names?)?|(1er|premier)?prenoms?1?|vorname|primernombre)"
_LAST = "((last|family|sur|second)(name)?|nomfamille|nachname|familienname)"
# Matched against a heading's words run together, without the fillers
_PATTERNS = {
    Kind.BOARD_NUMBER: f"(board|beanboard|card|animal)s?({_NUMBER}|id)?",
    Kind.NUMBER: f"(register|roll|list)?{_NUMBER}(lista|liste|ordre|orden)?",
    Kind.SCHOOL_NUMBER: f"({_CHILD})?id|{_CHILD}{_NUMBER}",
    Kind.CHOSEN_FIRST: f"{_CHOSEN}({_FIRST}|name)|known|nickname|prenom(usuel|usage)",
    Kind.FIRST: f"({_CHILD})?{_FIRST}|nombrepila",
    Kind.LEGAL_FIRST: f"legal{_FIRST}",
    Kind.CHOSEN_LAST: f"{_CHOSEN}{_LAST}|nomusage",
    Kind.LAST: f"({_CHILD})?{_LAST}|(primer|1er)?apellido(s|1|paterno)?|paterno",
    Kind.LEGAL_LAST: f"legal{_LAST}|nomnaissance",
    Kind.SECOND_LAST: "(segundo|2o)apellido|apellido(2|materno)|materno",
    Kind.FULL: f"({_CHILD})?fullnames?|nomcomplet|nombrecompleto|lastfirst|firstlast"
    f"|{_FIRST}(and|et)?({_LAST}|nom)|({_LAST}|nom)(and|et)?{_FIRST}"
    "|nombres?y?apellidos?|apellidos?y?nombres?",
    Kind.NAME: f"({_CHILD}|legal)?names?|noms?|nombres?",
    Kind.ROLE: r"role\d?|rol|usertype|status",
    Kind.ID: r"(sourced|state|sis|user|local|unique)id|identifier|idnumber|upn|ine|curp|nia"
    f"|(admission|adm|ad){_NUMBER}|matricula",
    Kind.LOGIN: r".*(password|passcode|username|login|motpasse|contrasena|usuario|email).*"
    "|pass|pwd|pin|clave|identifiant|mdp|secret",
    Kind.OTHER: r"(nc|school)?(age|year|grade)s?(group|level)?|class|room|reg|reggroup|form|group"
    "|other|table|teacher|notes?|comments?|gender|sex|dob|datebirth|score|marks?|rank|level|house"
    "|edad|anos?|grado|grupo|curso|nivel|sexo|annee|niveau|classe|cycle|sexe|alter|klasse",
}


def plain_words(text: str) -> list[str]:
    """A heading's words, in small letters with no accents. "givenName" is two words."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)
    letters = (it for it in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(it))
    return re.findall(r"[^\W_]+|#", "".join(letters).casefold())


@lru_cache(maxsize=1024)
def kind_of(heading: str) -> Kind:
    if len(heading) > _LONGEST:
        return Kind.UNKNOWN
    main, *remark = re.split(r"[(\[]", heading, maxsplit=1)
    kind = _kind_of_words(plain_words(main))
    inside = plain_words("".join(remark))
    if all(map(_FILLER.fullmatch, inside)) or kind in (Kind.LOGIN, Kind.OTHER):
        return kind
    if kind in (Kind.NUMBER, Kind.BOARD_NUMBER) and all(map(str.isdecimal, inside)):
        return kind  # "Number (1-32)"
    told = _kind_of_words(inside)
    if told == kind or (kind == Kind.NAME and told in (Kind.FIRST, Kind.LAST, Kind.FULL)):
        return told
    return Kind.UNKNOWN  # "Name (parent)"


def is_the_childs(heading: str) -> bool:
    """Whether it says whose it is, as "Pupil name" does."""
    return any(re.match(_CHILD, word) for word in plain_words(heading))


def _kind_of_words(words: list[str]) -> Kind:
    is_hers = any(re.fullmatch(_CHILD, word) for word in words)
    rest = "".join(word for word in words if not _FILLER.fullmatch(word))
    if not rest:
        return Kind.CHILD if is_hers else Kind.UNKNOWN
    kind = next((it for it, text in _PATTERNS.items() if re.fullmatch(text, rest)), Kind.UNKNOWN)
    if kind == Kind.UNKNOWN and rest.isalpha() and any(map(_AGE_WORD.fullmatch, words)):
        return Kind.OTHER
    is_the_schools = kind == Kind.NUMBER and is_hers and "child" not in words
    return Kind.SCHOOL_NUMBER if is_the_schools else kind
