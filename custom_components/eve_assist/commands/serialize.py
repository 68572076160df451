"""Plans and decisions as plain data, for action responses, the chat log and the LLM."""

from dataclasses import fields
from typing import Any

from msgspec.structs import asdict

from ..home.outcome import data_for
from ..home.view import HomeView
from ..model.decision import (
    Act,
    Advise,
    Decision,
    Forward,
    Hypothesis,
    Remember,
    Snapshot,
    Tell,
    Witness,
)
from ..model.experience import Opinion
from ..model.plan import Plan, Scope, Step


def _data(step: Step, view: HomeView) -> dict[str, Any]:
    if len(step.members) != 1:
        return step.data.as_dict()
    (member,) = step.members
    return data_for(step, member, view.hass.states.get(member.entity_id))


def _step(step: Step, view: HomeView) -> dict[str, Any]:
    target = step.target
    # An entity's key means nothing to a reader, and its entity id follows below.
    chosen = {"id": target.id} if target.id and target.scope is not Scope.ENTITY else {}
    if target.device_classes:
        chosen |= {"device_class": ",".join(target.device_classes)}
    return {
        "action": step.action,
        "data": _data(step, view),
        **({"change": asdict(step.change)} if step.change else {}),
        "target": {"by": target.scope.value, **chosen},
        "entities": [
            {"entity_id": member.entity_id, "name": view.name_of(member.entity_id)}
            for member in step.members
        ],
    }


def plan_view(plan: Plan, view: HomeView) -> list[Any]:
    """Describe a resolved plan."""
    return [_step(step, view) for step in plan]


def opinion_view(opinion: Opinion | None, view: HomeView) -> dict[str, Any] | None:
    """Describe the reading that disagrees with the LLM."""
    if opinion is None:
        return None
    plan = plan_view(opinion.plan, view)
    return {"source": opinion.source.value, "kind": opinion.kind.value, "plan": plan}


def decision_summary(decision: Decision) -> dict[str, Any]:
    """Describe a decision by ids alone."""
    summary = dict.fromkeys(("stage", "reason", "detail", "approval_id"))
    if isinstance(decision, Forward):
        summary.update(reason=decision.reason.value, approval_id=decision.approval_id)
    elif isinstance(decision, Act | Advise | Tell):
        summary.update(stage=decision.stage.value)
    if isinstance(decision, Forward | Remember) and decision.detail:
        summary.update(detail=decision.detail.value)
    return {"decision": type(decision).__name__.lower(), **summary}


def _witness(witness: Witness, user_id: str | None) -> dict[str, Any]:
    """Show a sentence only if it was the household's or the reader's own."""
    visible = witness.user_id in (None, user_id)
    return {"id": witness.experience_id, "text": witness.text if visible else None}


def hypothesis_view(hypothesis: Hypothesis, user_id: str | None) -> dict[str, Any]:
    """Describe a hypothesis to one user."""
    return {
        "word": hypothesis.word,
        "field": hypothesis.field,
        "value": hypothesis.value,
        "roots": len(hypothesis.roots),
        "contrasts": [[_witness(side, user_id) for side in pair] for pair in hypothesis.contrasts],
        "counter_examples": [_witness(each, user_id) for each in hypothesis.counter_examples],
        "missing": list(hypothesis.missing),
    }


def _answer(tell: Tell | Snapshot, view: HomeView) -> dict[str, Any]:
    if isinstance(tell, Snapshot):
        return {"speech": tell.speech, "reading": None, "entities": []}
    query = tell.asked.clues[0].query if tell.asked.clues else None
    reading = query and {
        "asks": query.asks.value,
        "where": query.where.value,
        "domain": query.domain,
        "device_class": query.device_class,
        "state": query.state,
    }
    entities = [{"entity_id": id_, "name": view.name_of(id_)} for id_ in tell.entity_ids]
    return {"speech": tell.speech, "reading": reading, "entities": entities}


def _hindrance(forward: Forward, view: HomeView) -> dict[str, Any]:
    named = {"claim_ids": list(forward.claim_ids), "instead": plan_view(forward.instead, view)}
    return {key: value for key, value in named.items() if value}


def decision_view(decision: Decision, view: HomeView) -> dict[str, Any]:
    """Describe a decision with its plan and the role of each word."""
    return decision_summary(decision) | {
        "plan": plan_view(decision.plan, view),
        "words": [
            {field.name: str(getattr(role, field.name)) for field in fields(role)}
            for role in decision.roles
        ],
        "evidence": list(decision.evidence) if isinstance(decision, Act | Advise | Tell) else [],
        **({"answer": _answer(decision, view)} if isinstance(decision, Tell | Snapshot) else {}),
        **(_hindrance(decision, view) if isinstance(decision, Forward) else {}),
    }
