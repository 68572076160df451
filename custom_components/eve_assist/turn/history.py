"""Remembers each conversation's last turn, and the last action that is still in reach."""

from copy import replace

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.limited_size_dict import LimitedSizeDict
from msgspec import Struct

from ..commands.learner.objections import Objection
from ..const import DOMAIN
from ..home.footprint import Footprint
from ..language.text import read
from ..model.experience import Experience
from ..transcripts.compaction import failed_match_length
from .deed import Deed
from .turn import Offer, Proposed, Turn

_REMEMBERED = 200
# A satellite may start a new conversation for the very next sentence.
_SAME_SPEAKER_SECONDS = 120
_IN_REACH_SECONDS = 300
_TO_AGREE_SECONDS = 60
_HISTORIES: HassKey[dict[str, History]] = HassKey(f"{DOMAIN}_histories")


class PastTurn(Struct, frozen=True):
    """What a turn did."""

    experience: Experience | None = None
    deed: Deed | None = None
    """Its own action or, if it was talk, the one before."""
    is_talk: bool = False
    is_question: bool = False
    """The user has asked something since the action."""
    objection: Objection = Objection.NONE
    is_passed: bool = False
    """Another turn has begun since, whatever became of that."""


def _passed(past: PastTurn) -> PastTurn:
    return replace(past, is_passed=True)


class History:
    """The last turn of each conversation and of each speaker."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._last: LimitedSizeDict[str, tuple[float, PastTurn]] = LimitedSizeDict(
            size_limit=_REMEMBERED
        )
        self._spoken: LimitedSizeDict[str, tuple[float, PastTurn]] = LimitedSizeDict(
            size_limit=_REMEMBERED
        )
        self._speakers: LimitedSizeDict[str, str | None] = LimitedSizeDict(size_limit=_REMEMBERED)
        """By conversation, as far as EVE has been asked in it."""
        self._offers: LimitedSizeDict[str, tuple[str | None, float, Offer]] = LimitedSizeDict(
            size_limit=_REMEMBERED
        )
        self._proposals: LimitedSizeDict[str, tuple[object, float, Proposed]] = LimitedSizeDict(
            size_limit=_REMEMBERED
        )
        self.declined: LimitedSizeDict[int, bool] = LimitedSizeDict(size_limit=_REMEMBERED)
        """Hashes of the readings that got a no which could not be stored."""
        self._owed: LimitedSizeDict[int, bool] = LimitedSizeDict(size_limit=_REMEMBERED)
        """By the hash of a sentence, since its words may have to be forgotten."""
        self.last_footprint: Footprint | None = None
        """Of EVE's last action anywhere."""
        self.forwarded: dict[str, Turn] = {}

    def await_confirmation(self, turn: Turn, offer: Offer) -> None:
        """Let the conversation's next turn, and no other, confirm what is to be forgotten."""
        self._offers[turn.chat_log.conversation_id] = turn.owner, self._hass.loop.time(), offer

    def take_offer(self, turn: Turn) -> Offer | None:
        """Return what this turn may confirm."""
        owner, at, offer = self._offers.pop(turn.chat_log.conversation_id, (None, 0, None))
        is_fresh = self._hass.loop.time() - at < _IN_REACH_SECONDS
        return offer if is_fresh and owner == turn.owner else None

    def await_consent(self, turn: Turn, proposed: Proposed) -> None:
        """Let the conversation's next turn, and no other, agree to a reading."""
        asked = (turn.owner, turn.speaker), self._hass.loop.time(), proposed
        self._proposals[turn.chat_log.conversation_id] = asked

    def take_proposal(self, turn: Turn) -> Proposed | None:
        """Return what the last turn offered to do."""
        if (asked := self._proposals.pop(turn.chat_log.conversation_id, None)) is None:
            return None
        who, at, proposed = asked
        is_in_time = self._hass.loop.time() - at < _TO_AGREE_SECONDS
        is_same = who == (turn.owner, turn.speaker) and not turn.automated
        return replace(proposed, is_open=is_in_time and is_same)

    def add(self, conversation_id: str, speaker: str | None, past: PastTurn) -> None:
        """Note a turn."""
        for turns, key in ((self._last, conversation_id), (self._spoken, speaker)):
            if key:
                turns.pop(key, None)
                turns[key] = self._hass.loop.time(), past

    def add_overheard(self, conversation_id: str, past: PastTurn) -> None:
        """Note a turn of the matcher, which does not show who spoke."""
        self._proposals.pop(conversation_id, None)
        if conversation_id not in self._speakers:
            # It may be anybody's latest. Talk ends follow-ups, and an action all the rest too.
            for speaker, (at, spoken) in list(self._spoken.items()):
                self._spoken[speaker] = at, _passed(spoken) if past.is_talk else PastTurn()
        self.add(conversation_id, self._speakers.get(conversation_id), past)

    def last_deed(self, turn: Turn) -> Deed | None:
        """Return the action of the turn right before this one."""
        past = self.before(turn.chat_log.conversation_id, turn.speaker)
        if past.deed is None or past.is_talk or past.is_passed:
            return None
        return past.deed if past.deed.is_open_to(turn.context.user_id) else None

    def take_last_deed(self, turn: Turn) -> Deed | None:
        """Like `last_deed`, but no later turn gets it."""
        conversation_id = turn.chat_log.conversation_id
        deed = self.last_deed(turn)
        self._speakers.pop(conversation_id, None)
        self._speakers[conversation_id] = turn.speaker
        for turns, key in ((self._last, conversation_id), (self._spoken, turn.speaker)):
            if key and key in turns:
                at, earlier = turns[key]
                turns[key] = at, _passed(earlier)
        return deed

    def keep_in_reach(
        self, turn: Turn, deed: Deed, *, objection: Objection, is_question: bool
    ) -> None:
        """Note that a turn has left an earlier action the last one."""
        conversation_id = turn.chat_log.conversation_id
        past = replace(
            self.in_conversation(conversation_id) or PastTurn(),
            deed=deed,
            is_talk=True,
            is_question=is_question,
            objection=objection,
        )
        self.add(conversation_id, turn.speaker, past)

    def in_conversation(self, conversation_id: str) -> PastTurn | None:
        """Return a conversation's last turn."""
        return self._last[conversation_id][1] if conversation_id in self._last else None

    def before(self, conversation_id: str, speaker: str | None) -> PastTurn:
        """Return the last turn, if its action can still be objected to or undone."""
        now = self._hass.loop.time()
        past = self.in_conversation(conversation_id)
        if past is None and speaker and speaker in self._spoken:
            at, spoken = self._spoken[speaker]
            past = spoken if now - at < _SAME_SPEAKER_SECONDS else None
        if past and past.deed and now - past.deed.at < _IN_REACH_SECONDS:
            return past
        return PastTurn()

    def owe_notice(self, text: str) -> None:
        """Note that a sentence was suspended, and that nobody has been told yet."""
        self._owed[hash(read(text).key)] = True

    def take_notice(self, text: str) -> bool:
        """Return whether a notice is owed for a sentence, which it then is no longer."""
        return self._owed.pop(hash(read(text).key), False)


@callback
def async_history_of(hass: HomeAssistant, entry_id: str) -> History:
    """Return an entry's history, which outlasts a reload."""
    return hass.data.setdefault(_HISTORIES, {}).setdefault(entry_id, History(hass))


@callback
def async_drop_history(hass: HomeAssistant, entry_id: str) -> None:
    """Keep nothing of an entry that does not come back."""
    hass.data.get(_HISTORIES, {}).pop(entry_id, None)


def earlier_content(chat_log: conversation.ChatLog) -> list[conversation.Content]:
    """Return what was said before the current sentence."""
    earlier = chat_log.content[1:-1]
    return earlier[: len(earlier) - failed_match_length(chat_log)]
