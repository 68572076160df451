"""Findings as plain data for one reader. Ids become text here, and only if it may be seen."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..memory.claims.ledger import Ledger
from ..memory.search import content_forms
from ..model.claim import Claim
from ..model.dream import WEIGHTS, Findings, Gates, Score, Theme
from ..model.run import Run

RUNNERS_UP = 10


def explained(score: Score, gates: Gates) -> dict[str, Any]:
    """Describe a score signal by signal, and hold it against the gates."""
    return {
        "signals": {
            name: {
                "value": round(score.signals[name], 3),
                "weight": weight,
                "points": round(score.signals[name] * weight, 3),
            }
            for name, weight in WEIGHTS.items()
        },
        "needs": {
            "score": gates.min_score,
            "recalls": gates.min_recalls,
            "queries": gates.min_queries,
        },
    }


@dataclass(frozen=True, slots=True)
class DreamReport:
    """Leaves out what has been forgotten, secrets, and other users' claims."""

    ledger: Ledger
    user_id: str | None

    def _claims(self, ids: Iterable[str]) -> list[Claim]:
        claims = filter(None, map(self.ledger.get, ids))
        return [c for c in claims if c.scope.is_open_to(self.user_id) and not c.secret]

    def _named(self, ids: Iterable[str]) -> list[dict[str, Any]]:
        return [{"id": claim.id, "text": claim.text} for claim in self._claims(ids)]

    def sees(self, claim_id: str) -> bool:
        """Return whether the reader may see a claim."""
        return bool(self._claims([claim_id]))

    def score(self, score: Score) -> dict[str, Any]:
        """Describe a visible candidate's standing."""
        return self._named([score.claim_id])[0] | {
            "score": round(score.total, 3),
            "recalls": score.recalls,
            "queries": score.queries,
            "days": score.days,
            "lacks": [lack.value for lack in score.lacks],
        }

    def _word(self, theme: Theme) -> str | None:
        for first in self._claims(theme.claim_ids[:1]):
            forms = list(content_forms(first.text, first.language).values())
            return forms[theme.word] if theme.word < len(forms) else None
        return None

    def rem(self, findings: Findings) -> dict[str, Any]:
        """Describe the themes and patterns."""
        return {
            "themes": [
                {"word": word, "claims": len(self._claims(theme.claim_ids)), "days": theme.days}
                for theme in findings.themes
                if (word := self._word(theme))
            ],
            "patterns": [
                named | {"times": each.times, "weekday": each.weekday, "hour": each.hour}
                for each in findings.patterns
                for named in self._named([each.claim_id])
            ],
        }

    def run(self, run: Run) -> dict[str, Any]:
        """Describe what each phase did."""
        findings = run.findings
        scores = [score for score in findings.scores if self.sees(score.claim_id)]
        merges = [
            kept | {"duplicates": self._named(merge.merged)}
            for merge in findings.merges
            for kept in self._named([merge.kept])
        ]
        return {
            "id": run.id,
            "kind": run.kind.value,
            "at": run.at.isoformat(),
            "rolled_back_at": run.rolled_back_at and run.rolled_back_at.isoformat(),
            "light": {"signals": findings.staged, "merged": merges},
            "rem": self.rem(findings),
            "deep": {
                "promoted": [self.score(score) for score in scores if not score.lacks],
                "waiting": list(map(self.score, [s for s in scores if s.lacks][:RUNNERS_UP])),
                "faded": self._named(findings.faded),
            },
            "added": self._named(run.added),
        }
