"""Refuses a target that only a household could have shown. The primer has never seen this home."""

from ....language.language import Language
from ....language.text import name_words
from ....model.plan import Scope, Step, keys_of
from ..compose import known_parts
from ..contrast import belongs_to
from ..corpus import Corpus
from ..situation import Situation
from ..tokens import TokenKind, of_kind
from ..unsaid import holds
from .rehearsal import BLINDS

_ONE_AT_A_TIME = ("lock", "vacuum", "scene")
_SHORTEST_HINT = 4


def _names_a_whole_kind(word: str, language: Language) -> bool:
    """Return whether a word is one like "Lampe", and no compound of it like "Stehlampe"."""
    fitting = [cut for cut in range(len(word)) if language.is_exactly("device_words", word[cut:])]
    return fitting == [0]


def _is_a_common_word(now: Situation, step: Step) -> bool:
    """Return whether "light" is taken for a lamp of that name, which is in another room."""
    language = now.heard.language
    tokens = of_kind(now.heard.tokens, TokenKind.ENTITY)
    if step.target.domain != "light" or now.is_alone("light"):
        return False
    is_common = any(_names_a_whole_kind(token.text, language) for token in tokens)
    return is_common and any(member.area_id != now.room for member in step.members)


def _word_for_all(domain: str, corpus: Corpus, words: set[str]) -> set[str]:
    """Return the words that the primer's sentences often use for a whole kind: "light"."""
    often = corpus.domains.sizes[domain] / 5
    return {word for word in words if corpus.domains.seen(word, domain) >= often}


def _may_mean_fewer(step: Step, now: Situation, corpus: Corpus) -> bool:
    """Return whether a word is in the name of some of several devices: "the lamp"."""
    language = now.heard.language
    said = {t.text for t in of_kind(now.heard.tokens, TokenKind.WORD)}
    said = {word for word in said if not language.is_exactly("here", word)}
    general = _word_for_all(step.target.domain, corpus, set(map(language.base, said)))
    hints = [w for w in said if len(w) >= _SHORTEST_HINT and language.base(w) not in general]
    keys = keys_of((step,))
    spelled = [(name.id, name_words(name.text)) for name in now.home.names() if name.id in keys]
    for hint in hints:
        fitting = {id_ for id_, words in spelled if any(word.endswith(hint) for word in words)}
        if fitting and fitting != keys:
            return True
    return False


def has_an_odd_attribute(step: Step, now: Situation, joint: Corpus) -> bool:
    """Return whether a word that never went with a kind of device describes it: "the last coffee".

    The household's own evidence may pass over such a word. Here nobody would ever be asked.
    """
    language = now.heard.language
    tokens = now.heard.tokens
    domain = step.target.domain
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if token.kind is not TokenKind.WORD or not language.is_exactly("articles", before.text):
            continue
        parts = known_parts(token.text, language, joint)
        is_at_home = any(joint.domains.seen(part, domain) for part in parts)
        if not is_at_home and belongs_to(language.base(after.text), domain, joint):
            return True
    return False


def may_mean_the_whole_home(step: Step, now: Situation, own: Corpus) -> bool:
    """Return whether "blinds down" may be for every room. Households differ in that."""
    if step.target.domain != "cover" or step.target.scope is not Scope.HERE:
        return False
    return not (own.rooms.get("cover") or holds(now.heard, "here"))


def is_a_guess(step: Step, now: Situation, corpus: Corpus) -> bool:
    """Return whether a resolved step may reach other devices than were meant."""
    target = step.target
    domain = target.domain
    if target.scope is Scope.NONE:
        return False
    if domain == "media_player" and step.service in ("turn_on", "turn_off"):
        # "Speaker off" may as well mute or pause it.
        return any(member.device_class != "tv" for member in step.members)
    if target.scope is Scope.ENTITY:
        return _is_a_common_word(now, step)
    if domain in _ONE_AT_A_TIME:
        # A vacuum that is docked in a room is not for that room.
        is_placed = domain == "lock" and target.scope is Scope.AREA and len(step.members) == 1
        return not (is_placed or (target.scope is Scope.EVERYWHERE and now.is_alone(domain)))
    if domain == "switch":
        return not now.is_alone(domain)
    classes = {member.device_class for member in step.members}
    if domain == "cover" and (len(classes) > 1 or not classes.issubset(BLINDS)):
        return True
    if len(step.members) == 1:
        return False
    return domain == "media_player" or _may_mean_fewer(step, now, corpus)
