"""Finds turns in which something was to be told, so that the plan is only half of them."""

from collections.abc import Iterable
import re

from msgspec import Struct

from ...language.talk import is_offer, sentences_of, talk_of
from ...language.text import name_words, read
from ...language.vocabulary import stem_of, stop_words, weak_stems
from ...model.decision import Proposal, Stage
from ...model.plan import Plan, Step, ids_of
from .contrast import SENTENCES_NEEDED
from .corpus import Corpus
from .situation import Situation
from .tokens import Token, TokenKind

_LONGEST_REPLY = 2000
# Counted in words with content. Real LLMs confirm with far fewer.
_WORDS_OF_A_TEXT = 8
_WORDS_PER_ACTION = 2
_WORDS_TO_CONFIRM = 3
_WORDS_OF_A_REQUEST = 2
_ENDS_OF_A_RANGE = ("0", "100")
_SPEAKING = re.compile(r"^(script|tts|notify|assist_satellite)\.|play_media|Broadcast|AndPlay")
_CLAUSE_END = re.compile(r"[,;:–—，、]\s|[，、]")


class _Part(Struct):
    """A sentence's words between commas and conjunctions."""

    tokens: list[Token]
    is_joined: bool = False
    """A conjunction stands beside it."""

    @property
    def text(self) -> str:
        return " ".join("@" if token.is_slot else token.text for token in self.tokens)


def _kind(step: Step) -> object:
    return step.action, step.data, step.target.domain


class _Request:
    """A sentence, held against the plan that it led to."""

    def __init__(self, plan: Plan, now: Situation, corpus: Corpus) -> None:
        self._plan = plan
        self._now = now
        self._corpus = corpus
        self._language = now.heard.language
        self._talk = talk_of(self._language.code)
        self._touched = ids_of(plan)
        values = " ".join(str(value) for step in plan for value in step.data.values())
        self._copied = set(read(values).words)
        self.parts = self._split()

    def _split(self) -> list[_Part]:
        parts = [_Part([])]
        for token in self._now.heard.tokens:
            if self._language.is_exactly("conjunction", token.text):
                parts[-1].is_joined = True
                parts.append(_Part([], is_joined=True))
                continue
            if token.after_break and parts[-1].tokens:
                parts.append(_Part([]))
            if token.kind is not TokenKind.POLITENESS:
                parts[-1].tokens.append(token)
        return [part for part in parts if part.tokens]

    def _content(self, words: Iterable[str]) -> set[str]:
        """Return the words that are neither function words nor manners."""
        code = self._language.code
        rest = set(words) - stop_words(code) - self._talk.pleasantries
        weak = weak_stems(code)
        return {word for word in rest if word[0].isalnum() and stem_of(word, code) not in weak}

    def _stems(self, words: Iterable[str]) -> set[str]:
        return {stem_of(word, self._language.code) for word in words}

    def _own_words(self, part: _Part) -> set[str]:
        """Return the words with content that went into no value."""
        return self._content(t.text for t in part.tokens if not t.is_slot) - self._copied

    def _is_known(self, word: str) -> bool:
        """Return whether a word has commanded such devices, in more than this sentence."""
        domains = self._corpus.domains.of(self._language.base(word))
        own = {step.target.domain for step in self._plan}
        return sum(domains.get(domain, 0) for domain in own) >= SENTENCES_NEEDED

    def _steps_named_in(self, part: _Part) -> list[Step]:
        named = {name.id for token in part.tokens for name in token.names}
        return [step for step in self._plan if not named.isdisjoint(ids_of((step,)))]

    def asks_for_words(self, part: _Part) -> bool:
        """Return whether a part holds a word such as "story" that is no name and no value."""
        found = self._talk.telling.finditer(part.text)
        return any(not self._copied.issuperset(match.group().split()) for match in found)

    @property
    def may_speak(self) -> bool:
        """Whether the plan may do the telling itself."""
        return any(_SPEAKING.search(step.action) for step in self._plan)

    def _may_be_a_request(self, part: _Part, *, automated: bool) -> bool:
        is_remark = self._language.finds("statement", part.text)
        if is_remark and not (part.is_joined or automated):
            return False
        if self.asks_for_words(part) or any(token.names for token in part.tokens):
            return True
        if self._talk.wishes.search(part.text):
            return False
        needed = 1 if part.is_joined or automated else _WORDS_OF_A_REQUEST
        return len(self._own_words(part)) >= needed

    def _likeness_to_a_command(self, part: _Part) -> tuple[bool, int]:
        return not self.asks_for_words(part), sum(map(self._is_known, self._own_words(part)))

    def spare_parts(self, *, automated: bool = False) -> list[_Part]:
        """Return the parts that ask for something, and that no action is left for."""
        if len(self.parts) == 1 or not self._language.has_vetoes:
            return []
        actions = {_kind(step) for step in self._plan}
        unnamed = []
        for part in self.parts:
            if steps := self._steps_named_in(part):
                actions.discard(_kind(steps[0]))
            elif self._may_be_a_request(part, automated=automated):
                unnamed.append(part)
        unnamed.sort(key=self._likeness_to_a_command, reverse=True)
        if unnamed and self.asks_for_words(unnamed[-1]) and not self.may_speak:
            # "Good night" may be what the actions were for.
            return unnamed[min(len(actions), len(unnamed) - 1) :]
        return unnamed[len(actions) :]

    def _names(self) -> set[str]:
        """Return the stems by which a reply names what was acted on."""
        names = (name.text for name in self._now.home.names() if name.id in self._touched)
        return self._stems(self._content(word for name in names for word in name_words(name)))

    def _plan_words(self) -> set[str]:
        ids = " ".join(f"{step.action} {' '.join(step.data)}" for step in self._plan)
        return self._stems(self._content({*read(ids).words, *self._copied}))

    def clauses(self, reply: str) -> list[set[str]]:
        """Return the words with content in each clause of a reply, offers and wishes aside."""
        clauses: list[list[str]] = []
        for sentence in sentences_of(reply[:_LONGEST_REPLY]):
            if is_offer(sentence, self._language.code):
                continue
            for text in _CLAUSE_END.split(sentence):
                clauses.append([])
                for word in read(text).words:
                    if self._language.is_exactly("conjunction", word):
                        clauses.append([])
                    else:
                        clauses[-1].append(word)
        wishes = self._talk.wishes
        return [self._content(words) for words in clauses if not wishes.search(" ".join(words))]

    def is_plain(self, clauses: list[set[str]]) -> bool:
        """Return whether the plan, other commands or the confirmation explain the sentence."""
        names = self._names()
        explained = self._plan_words()
        for stems in map(self._stems, clauses):
            if not names.isdisjoint(stems):
                explained |= stems
        words = {word for part in self.parts for word in self._own_words(part)}
        left = [w for w in words if not (self._is_known(w) or self._stems([w]) <= explained)]
        if any(map(self._steps_named_in, self.parts)):
            return len(left) <= 1
        return bool(words) and not left

    def words_beyond(self, clauses: list[set[str]], commands: list[_Part]) -> list[str]:
        """Return the words of a reply that do not confirm the plan."""
        said = (token.text for part in commands for token in part.tokens)
        topic = self._names() | self._plan_words() | self._stems(self._content(said))
        beyond: list[str] = []
        for words in clauses:
            new = [w for w in words if not (self._stems([w]) <= topic or self._is_known(w))]
            confirms = len(new) < len(words)
            beyond += sorted(new)[_WORDS_TO_CONFIRM if confirms else 0 :]
        return beyond

    def is_a_text(self, words: list[str]) -> bool:
        """Return whether some words are more than chat: many, or a figure that no step set."""
        sets_values = any(step.data or step.amount for step in self._plan)
        figures = [word for word in words if word[0].isdigit() and word not in _ENDS_OF_A_RANGE]
        most = _WORDS_OF_A_TEXT + _WORDS_PER_ACTION * len({_kind(step) for step in self._plan})
        if not self._language.has_vetoes:
            # Its function words are counted too.
            most *= 2
        return len(words) >= most or (bool(figures) and not sets_values)


def tells_more(
    reply: str, plan: Plan, now: Situation, corpus: Corpus, *, automated: bool = False
) -> bool:
    """Return whether the LLM's reply was part of what the sentence asked for.

    The less the sentence looks like a plain command, the less the reply has to say for that.
    """
    request = _Request(plan, now, corpus)
    clauses = request.clauses(reply)
    asking = request.spare_parts(automated=automated)
    if len(request.parts) > 1 or not request.may_speak:
        asking += filter(request.asks_for_words, request.parts)
    commands = [part for part in request.parts if part not in asking]
    if asking:
        return not reply.strip() or bool(request.words_beyond(clauses, commands))
    if request.is_plain(clauses):
        return False
    beyond = request.words_beyond(clauses, commands)
    # An automation is in no hurry, and what it does with the reply cannot be seen.
    return len(beyond) > _WORDS_TO_CONFIRM if automated else request.is_a_text(beyond)


def leaves_untold(found: Proposal, now: Situation, corpus: Corpus) -> bool:
    """Return whether a plan leaves out a request for words, whatever the LLM replied before."""
    if not talk_of(now.heard.language.code).telling.search(" ".join(now.heard.sentence.words)):
        return False
    request = _Request(found.plan, now, corpus)
    is_guessed = found.stage is Stage.COMPOSED and not request.may_speak
    return any(map(request.asks_for_words, request.parts if is_guessed else request.spare_parts()))
