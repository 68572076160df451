"""The tool through which the LLM stores what a user said."""

from copy import replace
from typing import Any, ClassVar, override

from homeassistant.exceptions import HomeAssistantError
import probatio

from ..const import DOMAIN
from ..eve import Eve
from ..language.loader import LANGUAGES
from ..memory.claims import phrases
from ..memory.search import content_words
from ..model.claim import ORDINARY_KINDS, Claim, Kind, Lifecycle, Link, Relation, Writer
from ..transcripts.preface import as_said
from ..turn.remember import async_store, statement_in
from ..turn.turn import Turn
from .base import EveTool, may_be_steered, require_learning, require_no_secret, verbatim


def _was_asked(turn: Turn) -> bool:
    said = turn.utterance
    return phrases.mentions_keeping(said.text) or said.language not in LANGUAGES


def _grounded(turn: Turn, text: str, replaced: Claim | None) -> str:
    """Accept the LLM's wording only if it is made of words that the user has used."""
    language = turn.utterance.language
    said = [as_said(each) for each in turn.chat_log.content if each.role == "user"]
    known = content_words(" ".join([*said, replaced.text if replaced else ""]), language)
    if not set(content_words(text, language)) <= set(known):
        raise HomeAssistantError("'statement' may use only words that the user has said")
    return text


def _outcome(claim: Claim) -> str:
    if claim.lifecycle is not Lifecycle.ACTIVE:
        return "Noted, but unconfirmed: it does not count as a fact yet. Tell the user so."
    if claim.scope.user_id:
        return "Stored for this user alone."
    return "Stored for the whole household. Tell the user that everyone at home can get it."


class RememberTool(EveTool):
    """Stores a claim whose evidence is this turn's user text."""

    name = f"{DOMAIN}__remember"
    title = "Remember"
    description = "Store a lasting fact or wish of the user's. Quote their last message exactly."
    parameters = probatio.Schema(
        {
            probatio.Required("quote"): str,
            probatio.Optional("statement", description="If the quote is unclear"): str,
            probatio.Optional("replaces", description="Memory id"): str,
        }
    )
    rare_parameters: ClassVar = {
        probatio.Optional(
            "kind", description="'instruction' is for how to always behave"
        ): probatio.In(sorted(kind.value for kind in ORDINARY_KINDS)),
    }

    @override
    async def async_run(self, eve: Eve, turn: Turn, args: dict[str, Any]) -> dict[str, Any]:
        """Store the claim. Unless the user asked for that, it is treated as an extracted one."""
        require_learning(eve)
        require_no_secret(turn)
        quote = verbatim(turn, args["quote"])
        kind = Kind(
            args.get("kind") or (Kind.INSTRUCTION if phrases.is_instruction(quote) else Kind.FACT)
        )
        statement, asked = statement_in(turn, quote, kind), _was_asked(turn)
        steered = may_be_steered(turn)
        if not asked:
            asks = turn.utterance.text.rstrip().endswith("?")
            # After a tool result, the idea to store something may well be that result's.
            if turn.automated or asks or steered:
                raise HomeAssistantError("The user has not told you anything to remember")
            statement = replace(statement, writer=Writer.STATED if turn.user_id else Writer.HEARD)
        if kind is Kind.INSTRUCTION and (steered or not asked):
            statement = replace(statement, needs_approval=not phrases.is_instruction(quote))
        replaced = await self._async_replaced(eve, turn, args.get("replaces"))
        if args.get("statement") and kind is not Kind.INSTRUCTION:
            statement = replace(statement, text=_grounded(turn, args["statement"], replaced))
        if replaced:
            statement = replace(statement, relations=(Relation(Link.SUPERSEDES, replaced.id),))
        claim = await async_store(eve.agent, turn, statement)
        outcome = _outcome(claim)
        older = replaced and (await eve.memory.async_ledger()).get(replaced.id)
        if older and older.id != claim.id and older.lifecycle is Lifecycle.ACTIVE:
            outcome += " The older memory was not replaced and stays beside it."
        return {"id": claim.id, "outcome": outcome}

    @staticmethod
    async def _async_replaced(eve: Eve, turn: Turn, claim_id: str | None) -> Claim | None:
        if not claim_id:
            return None
        claim = (await eve.memory.async_ledger()).get(claim_id)
        if not (claim and claim.scope.is_open_to(turn.user_id) and claim.kind in ORDINARY_KINDS):
            raise HomeAssistantError(f"There is no memory with the id '{claim_id}'")
        # Or a web page could have any memory retired by any sentence.
        said = content_words(turn.utterance.text, turn.utterance.language)
        related = not set(said).isdisjoint(content_words(claim.text, claim.language))
        if may_be_steered(turn) and not related:
            raise HomeAssistantError("The user's last message is not about that memory")
        return claim
