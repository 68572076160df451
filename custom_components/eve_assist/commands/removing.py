"""Removing a phrase, whether it was taught or learned, and taking that back."""

from homeassistant.util import dt as dt_util

from ..model.experience import Experience, Feedback, Verdict
from .manager import Commands


def removal_of(
    commands: Commands, experience: Experience, user_id: str | None, *, as_wording: bool
) -> Feedback:
    """Return the verdict that removes a phrase. What is taught from now on outranks it."""
    verdict = Verdict.REMOVE_WORDING if as_wording else Verdict.REMOVE
    return commands.in_sequence(Feedback(experience.id, verdict, dt_util.utcnow(), user_id))


async def async_remove(commands: Commands, experience: Experience, removal: Feedback) -> None:
    """Stop a phrase, and end its approvals."""
    try:
        await commands.async_judge(experience, removal)
    finally:
        await commands.approvals.async_void(experience.text)


async def async_restore(commands: Commands, experience: Experience, user_id: str | None) -> None:
    """Take back every removal of the phrase that an experience stands for."""
    removals = (await commands.async_learner(experience.language)).removals
    subjects = [each.subject for each in removals if each.experience.id == experience.id]
    for removal in removals.of(subjects[0]) if subjects else ():
        feedback = Feedback(removal.experience.id, Verdict.RESTORE, dt_util.utcnow(), user_id)
        await commands.async_judge(removal.experience, feedback)
