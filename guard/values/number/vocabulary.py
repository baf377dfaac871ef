"""The words that start or continue a number, by language, folded."""

from decimal import Decimal
from typing import NamedTuple


class Word(NamedTuple):
    language: str
    value: Decimal
    form: str


_COUNTS = [*range(20), *range(20, 101, 10), 1000]
# In the order of _COUNTS. "/" separates variants, and "-" marks a number that takes several words.
_CARDINALS = {
    "en": """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen
        seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand""",
    "de": """null eins zwei drei vier funf/fuenf sechs sieben acht neun zehn elf zwolf/zwoelf dreizehn
        vierzehn
        funfzehn sechzehn siebzehn achtzehn neunzehn zwanzig dreisig/dreissig vierzig funfzig sechzig siebzig
        achtzig neunzig hundert tausend""",
    "fr": """zero un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze
        seize - - -
        vingt/vingts trente quarante cinquante soixante septante huitante nonante cent/cents mille""",
    "es": """cero uno/un/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
        dieciseis diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta sesenta setenta ochenta
        noventa cien/ciento mil""",
    "pt": """zero um/uma dois/duas tres quatro cinco seis sete oito nove dez onze doze treze
        catorze/quatorze quinze
        dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove vinte trinta quarenta cinquenta
        sessenta setenta oitenta noventa cem/cento mil""",
    "it": """zero uno/un/una due tre quattro cinque sei sette otto nove dieci undici dodici tredici
        quattordici
        quindici sedici diciassette diciotto diciannove venti trenta quaranta cinquanta sessanta settanta
        ottanta novanta cento mille""",
    "nl": """nul een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien
        zestien
        zeventien achttien negentien twintig dertig veertig vijftig zestig zeventig tachtig negentig honderd
        duizend""",
}
_HUNDREDS = {
    "es": "doscient trescient cuatrocient quinient seiscient setecient ochocient novecient",
    "pt": "duzent trezent quatrocent quinhent seiscent setecent oitocent novecent",
}
# Stems from "first" on, and their endings.
_ORDINALS = {
    "en": (
        """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
        fourteenth
        fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth sixtieth
        seventieth eightieth ninetieth hundredth thousandth""",
        "",
    ),
    "de": ("erst zweit dritt viert funft sechst siebt acht neunt zehnt elft zwolft", "e/en/er/es/em"),
    "fr": (
        "premier deuxiem troisiem quatriem cinquiem sixiem septiem huitiem neuviem dixiem onziem douziem",
        "/e",
    ),
    "es": ("primer segund tercer cuart quint sext septim octav noven decim", "o/a"),
    "pt": ("primeir segund terceir quart quint sext setim oitav non decim", "o/a"),
    "it": ("prim second terz quart quint sest settim ottav non decim", "o/a"),
    "nl": ("eerst tweed derd vierd vijfd zesd zevend achtst negend tiend elfd twaalfd", "e"),
}
_OTHERS = {
    "en": "single:1 once:1 twice:2 double:2 couple:2 pair:2 both:2 thrice:3 triple:3 dozen:12 half:0.5 "
    "fiver:5 tenner:10 million:1000000 billion:1000000000",
    "de": "einmal:1 zweimal:2 dreimal:3 beide:2 dutzend:12 halb:0.5 halbe:0.5 halben:0.5 halbes:0.5 "
    "anderthalb:1.5 "
    "eineinhalb:1.5 zweieinhalb:2.5 dreieinhalb:3.5 viereinhalb:4.5",
    "fr": "douzaine:12 demi:0.5 demie:0.5",
    "es": "docena:12 veintiun:21",
    "pt": "duzia:12 meia:0.5 meio:0.5",
    "it": "dozzina:12 mezzo:0.5 mezza:0.5 mezz:0.5",
    "nl": "dozijn:12 halve:0.5 anderhalf:1.5 anderhalve:1.5",
}

# Words that are a number only in front of a unit or a scale.
ARTICLES = {
    **dict.fromkeys(["a", "an", "un", "une", "una", "um", "uma", "een"], Decimal(1)),
    **dict.fromkeys(["ein", "eine", "einen", "einem", "einer", "eines"], Decimal(1)),
    **dict.fromkeys(["media", "medio"], Decimal("0.5")),
}
CONNECTORS = frozenset(
    {"and", "und", "et", "y", "e", "en", "point", "komma", "virgule", "coma", "virgula", "virgola"}
)
# Parts of the one-word numbers above 100, which are too many to list.
COMPOUND_PARTS = {
    "de": ("hundert", "tausend"),
    "nl": ("honderd", "duizend"),
    "it": ("cento", "mila", "mille"),
}
# Numbers that are common words in another language, and so count only in a text of their own language.
FALSE_FRIENDS = frozenset(
    {"null", "elf", "sept", "seize", "cent", "cents", "dos", "once", "doce", "quince", "due", "sei", "otto"}
    | {
        "mil",
        "dez",
        "doze",
        "tres",
        "dois",
        "neuf",
        "tien",
        "tre",
        "prima",
        "nona",
        "halve",
        "demi",
        "premier",
    }
    | {"premiere", "achten", "achte", "venti", "zes", "nul", "cem", "cento", "ciento"}
)
COMMON_WORDS = {
    "en": "the and of with is you",
    "de": "der das und ist mit fur nicht wir ich",
    "fr": "les et est pour une nous avec des je",
    "es": "el los las y para con por del una",
    "pt": "nao uma com para os em sao ao",
    "it": "il di che della sono gli con una ho",
    "nl": "het een van voor niet zijn ik wij",
}


def _tens_and_units(language: str, names: dict[int, list[str]]) -> dict[str, int]:
    """The numbers from 21 to 99 that the language writes as one word."""
    joined = {}
    for tens in range(20, 100, 10):
        for units in range(1, 10):
            unit = names[units][0]
            for ten in names[tens]:
                spelling = {
                    "de": f"{unit.removesuffix('s') if units == 1 else unit}und{ten}",
                    "nl": f"{unit}en{ten}",
                    "it": (ten[:-1] if unit[0] in "uo" else ten) + unit,
                    "es": f"veinti{unit}" if tens == 20 else "",
                }.get(language)
                if spelling:
                    joined[spelling] = tens + units
    return joined


def _vocabulary() -> dict[str, list[Word]]:
    words: dict[str, list[Word]] = {}
    for language, row in _CARDINALS.items():
        names = {count: cell.split("/") for count, cell in zip(_COUNTS, row.split(), strict=True)}
        cardinals = {name: count for count, variants in names.items() for name in variants if name != "-"}
        cardinals |= _tens_and_units(language, names)
        for hundreds, stem in enumerate(_HUNDREDS.get(language, "").split(), 2):
            cardinals |= dict.fromkeys((f"{stem}os", f"{stem}as"), hundreds * 100)
        entries = [(name, Decimal(count), "word") for name, count in cardinals.items()]
        stems, endings = _ORDINALS[language]
        for count, stem in zip(_COUNTS[1:], stems.split(), strict=False):
            entries += [(stem + ending, Decimal(count), "ordinal") for ending in endings.split("/")]
        for name, _, value in (entry.partition(":") for entry in _OTHERS[language].split()):
            entries.append((name, Decimal(value), "word"))
        for name, number, form in entries:
            words.setdefault(name, []).append(Word(language, number, form))
    return words


WORDS = _vocabulary()
ENGLISH_COUNTS = dict(zip(_CARDINALS["en"].split(), _COUNTS, strict=True))
