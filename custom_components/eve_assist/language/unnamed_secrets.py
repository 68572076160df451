"""Knows a secret by the thing that it opens: "the key safe is 4821", "WiFi: Key: otter"."""

import re

from .loader import by_language, whole_words
from .secret_words import MEANWHILE, NO_VALUE, ONE_NUMBER, SPOKEN_DIGITS, SPOKEN_NUMBERS, any_of
from .text import fold
from .word_secrets import is_one_word

_SHORTEST_FOR_LOCK = 3
_SHORTEST_PIN = 4
# A longer number beside a phone or a card is its number.
_LONGEST_PIN = 6
_NEAR = 80
# In the word of every language. An alarm is also set to a time.
_ALARM = "larm"

_SENTENCE_END = re.compile(r"(?<=[.!?;]) ")
_THING = re.compile(any_of("locks", "guarded", "logins", "networks"))
_LOCK = re.compile(any_of("locks"))
_LOGIN = re.compile(any_of("logins"))
_NETWORK = re.compile(any_of("networks"))
_OTHER_FACT = re.compile(any_of("other_facts"))
_OPENING = re.compile(any_of("unlocking"))
_ENTERING = re.compile(any_of("entering"))
_BECOMES = [
    (
        re.compile(whole_words(map(fold, lists["articles"]))),
        re.compile(whole_words(lists["becomes"])),
    )
    for lists in by_language("secrets").values()
    if lists["becomes"]
]
_TIME = re.compile(r"(?:[01]\d|2[0-3]) ?[0-5]\d")
_ROUND = re.compile(r"\d+00")
_YEAR = re.compile(r"(?:19|20)\d\d")

_VALUE = re.compile(
    r"(?<![\w+@/.-])(?:"
    r"(?P<mixed>(?=[^\s@]{0,40}\d)(?=(?:[^\sa-z]{0,9}[a-z]){3})(?!\S*(?:[@.]\w+\.|://))\w\S{4,60}[\w!])"
    r"|(?P<digits>\d(?:(?:[ ab-]|, )?\d){2,19}+)(?![\w/]|[.,:]\d)"
    rf"|(?P<spelled>(?>{SPOKEN_DIGITS}))|(?>{SPOKEN_NUMBERS})|(?P<long>{any_of('long_numbers')}))"
)
_END = rf"[\"“”'»)#*`]*(?:$|[.,!;]| {any_of('is_last', 'is')}(?:$|[.,!])| {any_of('and')})"
_ENDS = re.compile(_END)
_NO_UNIT = re.compile(
    rf"{_END}| →| {any_of('is', 'unlocking', 'entering', 'whose', 'elsewhere', 'towards')}"
)
_THEN_IS = rf"(?:[ :,'’-]++[^ :,'’-]++){{0,9}}?,? ?(?:(?:c['’])?{any_of('is')}|[:=\u2013])"
_GIVES = re.compile(rf"(?:(?:['’]s)?[ ,:=\u2013-]+|{_THEN_IS} ?){MEANWHILE}[\"„“'«*`]*")
# Speech recognition writes "Sunflower2024" as a word and a number.
_GIVES_WORD = re.compile(
    rf"{_THEN_IS} {MEANWHILE}(?!{NO_VALUE}|{any_of('roughly', 'articles')})[^\W\d]{{3,}} "
    rf"(?:\d{{2,8}}|{SPOKEN_NUMBERS}){_END}"
)
_IS_THE = re.compile(rf" {any_of('is')} {any_of('articles')} ?(?:\w+ )?")
_PAIR = re.compile(rf"{any_of('logins')}(?: {any_of('is')}|:) \S+ / \S+$")
_WITH = re.compile(rf"{any_of('with')} $")
_MEASURED = re.compile(rf"{any_of('roughly')} $")
_SAYS = rf"{_THEN_IS}\W{{0,3}}+{MEANWHILE}(?!{NO_VALUE})"
_KEY_IS = re.compile(rf"{any_of('keys')}{_SAYS}\S+(?: \S+){{0,4}}{_END}")
_WORD = rf"(?!{any_of('articles')})[^\W\d]{{3,}}(?:[ -]\w+)?"
_CODE_IS = re.compile(rf"{_SAYS}{_WORD}{_END}")
_CODE_IS_LAST = re.compile(
    rf"(?: \S+){{0,3}} (?!{NO_VALUE})(?P<word>[^\W\d]{{3,}}) {any_of('is_last', 'is')}[.!]?$"
)
_CHANGED = re.compile(rf"{any_of('before_value')}(?= (?!{NO_VALUE}){_WORD}{_END})")
_PLACE = re.compile(any_of("elsewhere"))
_CODE = re.compile(any_of("codes"))
# Other names, such as "secret" or "clave", have harmless meanings when they stand alone.
_BARE_CODE = re.compile(rf"(?:^|{any_of('articles')} )(?:[ck][oó]d|pin)\w{{0,3}}$")
_JUST_IS = re.compile(rf" {any_of('is')} ")
_CODE_ENDING = re.compile(r"[sn]?-?(?:code|kode?|kod|kombination)\w{0,3}$")


def _fits(thing: str, value: re.Match[str]) -> bool:
    """Return whether a value has the shape of what opens a thing."""
    is_lock = bool(_LOCK.fullmatch(thing))
    is_login = bool(_LOGIN.fullmatch(thing))
    if value["mixed"]:
        return is_lock or is_login
    if not value["digits"]:
        words = tuple(re.split("[ ,-]+", value[0]))
        if value["spelled"] or value["long"] or len(words) >= _SHORTEST_PIN:
            return True
        return words not in ONE_NUMBER and _ALARM not in thing
    length = sum(map(str.isdigit, value[0]))
    if is_lock:
        return length >= _SHORTEST_FOR_LOCK
    is_network = is_login and bool(_NETWORK.fullmatch(thing))
    return length >= _SHORTEST_PIN and (is_network or length <= _LONGEST_PIN)


def _opens(sentence: str, thing: re.Match[str], value: re.Match[str]) -> bool:
    """Return whether a sentence gives a value as a thing's, or as the way into it."""
    between = sentence[thing.end() : value.start()]
    is_lock = bool(_LOCK.fullmatch(thing[0]))
    if _ENDS.match(sentence, value.end()):
        # "From gate 1204" tells which gate.
        is_last = not sentence[value.end() :].strip(".!")
        if between == " " and is_last and not (is_lock or value["mixed"]):
            return sentence.count(" ", 0, thing.start()) <= 1 or bool(_ENTERING.search(sentence))
        if _GIVES.fullmatch(between):
            return True
    if value["mixed"] and _IS_THE.fullmatch(sentence[value.end() : thing.start()]):
        return True
    return _stands_bare(sentence, thing, value)


def _stands_bare(sentence: str, thing: re.Match[str], value: re.Match[str]) -> bool:
    """Return whether a value near a thing is no amount, time, year or setting."""
    before = sentence[max(value.start() - 20, 0) : value.start()]
    is_amount = _YEAR.fullmatch(value[0]) or _ROUND.fullmatch(value[0])
    if value["digits"] and not is_amount and _WITH.search(before):
        return True
    if _MEASURED.search(before) or not _NO_UNIT.match(sentence, value.end()):
        return False
    if _ENTERING.search(sentence):
        return True
    if value["mixed"]:
        return before.endswith("→ ")
    if is_amount or not (value["digits"] or value["spelled"]):
        return False
    if _LOCK.fullmatch(thing[0]) or _OPENING.search(sentence.replace(thing[0], "")):
        return True
    is_time = _ALARM in thing[0] and _TIME.fullmatch(value[0])
    return not (is_time or before.endswith("→ "))


def _is_word_and_number(sentence: str, thing: re.Match[str]) -> bool:
    return bool(
        _LOGIN.fullmatch(thing[0])
        and _NETWORK.fullmatch(thing[0])
        and _GIVES_WORD.match(sentence, thing.end())
    )


def _gives_way_in(sentence: str) -> bool:
    things = list(_THING.finditer(sentence))
    if not things:
        return False
    if _PAIR.search(sentence) or (_NETWORK.search(sentence) and _KEY_IS.search(sentence)):
        return True
    other_fact = _OTHER_FACT.search(sentence)
    if not other_fact and any(_is_word_and_number(sentence, thing) for thing in things):
        return True
    for value in _VALUE.finditer(sentence):
        if other_fact and other_fact.start() < value.start():
            return False
        for thing in things:
            if abs(thing.start() - value.start()) > _NEAR:
                continue
            if _fits(thing[0], value) and _opens(sentence, thing, value):
                return True
    return False


def _word_is_code(sentence: str, said: str) -> bool:
    """Tell "the alarm code is banana" from "the dress code is casual" by what the code opens."""
    if not _CODE.search(sentence):
        return False
    names_thing = bool(_THING.search(sentence))
    changed = any(_CODE.search(words[0]) for words in _CHANGED.finditer(said))
    for code in _CODE.finditer(sentence):
        is_bare = _BARE_CODE.search(sentence[: code.end()][-_NEAR:]) and _JUST_IS.match(
            sentence, code.end()
        )
        if not (names_thing or is_bare or _THING.fullmatch(_CODE_ENDING.sub("", code[0]))):
            continue
        last = _CODE_IS_LAST.match(sentence, code.end())
        if last and (_PLACE.search(last[0]) or _THING.fullmatch(last["word"])):
            last = None
        if last or changed or _CODE_IS.match(sentence, code.end()):
            return True
    return False


def _with_arrows(sentence: str) -> str:
    """Mark the "to" of "give the code to Anna", which in Polish would be "is"."""
    for articles, becomes in _BECOMES:
        if articles.search(sentence):
            sentence = becomes.sub("→", sentence)
    return sentence


def opens_something(folded: str) -> bool:
    """Return whether a text tells what gets someone past a lock or into an account."""
    for said in _SENTENCE_END.split(folded):
        sentence = _with_arrows(said)
        if _gives_way_in(sentence) or _word_is_code(sentence, said) or is_one_word(said):
            return True
    return False
