"""A home and a learner with no Home Assistant: what the LLM did is stated outright."""

from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count

from homeassistant.util.color import color_name_to_rgb

from custom_components.eve_assist.commands.learner.appraise import appraise
from custom_components.eve_assist.commands.learner.decide import decide
from custom_components.eve_assist.commands.learner.learner import Learner
from custom_components.eve_assist.commands.learner.situation import Situation
from custom_components.eve_assist.language.language import load_language
from custom_components.eve_assist.model.decision import Forward, Utterance
from custom_components.eve_assist.model.experience import Dependence, Experience, Source
from custom_components.eve_assist.model.home import Name
from custom_components.eve_assist.model.levels import changed_level, level_field
from custom_components.eve_assist.model.plan import Data, Member, Scope, Step, Target

AREAS = {"kueche": "Küche", "flur": "Flur", "buero": "Büro", "bad": "Badezimmer"}
FLOORS = {"unten": ("Erdgeschoss", {"kueche", "flur"})}
ENTITIES = {
    "light.kueche": ("Pendel", "kueche"),
    "light.flur": ("Laterne", "flur"),
    "light.buero": ("Strahler", "buero"),
    "light.steh": ("Stehlampe", "buero"),
    "light.bad": ("Spiegel", "bad"),
    "switch.kaffee": ("Kaffeemaschine", "kueche"),
    "switch.pumpe": ("Pumpe", "bad"),
    "cover.kueche": ("Fenster Ost", "kueche"),
    "cover.buero": ("Fenster West", "buero"),
    "climate.kueche": ("Ofen", "kueche"),
    "climate.buero": ("Radiator", "buero"),
    "media_player.sonos": ("Sonos", "kueche"),
    "media_player.philips": ("Philips", "buero"),
    "script.helfer": ("Helfer", None),
}


@cache
def language(code):
    return load_language(code, color_name_to_rgb)


def do(action, where, **data):
    """Return a step on an entity, an area, a floor or "all"."""
    domain = action.partition(".")[0]
    scopes = {Scope.ENTITY: ENTITIES, Scope.AREA: AREAS, Scope.FLOOR: FLOORS}
    scope = next((scope for scope, ids in scopes.items() if where in ids), None)
    target = Target(scope, where, domain) if scope else Target(Scope.EVERYWHERE, "", domain)
    return Step(action, target, Data(data))


def on(where, **data):
    return do("light.turn_on", where, **data)


def off(where):
    return do("light.turn_off", where)


class House:
    def __init__(self, code="de"):
        self.learner = Learner(language(code))
        self.now, self.level, self.state = datetime(2027, 1, 4, 7, tzinfo=UTC), 50, "on"
        self.experiences, self._ids = [], count()
        self._names = (
            *(Name(n, Scope.ENTITY, e, e.partition(".")[0], a) for e, (n, a) in ENTITIES.items()),
            *(Name(name, Scope.AREA, id_) for id_, name in AREAS.items()),
            *(Name(name, Scope.FLOOR, id_) for id_, (name, _) in FLOORS.items()),
        )

    def names(self):
        return self._names

    def is_alone(self, domain):
        return False

    def takes_an_id(self, step, path):
        return False

    def has_maximum(self, step, path):
        return False

    def accepts(self, step):
        field = level_field(step)
        return not field or bool(step.change) or 0 <= step.data[field] <= 100

    def members(self, step, room):
        target = step.target
        areas = {
            Scope.AREA: {target.id},
            Scope.HERE: {room},
            Scope.FLOOR: FLOORS["unten"][1],
            Scope.EVERYWHERE: set(AREAS),
        }.get(target.scope, ())
        level = self.level if level_field(step) and self.state == "on" else None
        return tuple(
            Member(id_, id_, area, self.state, level)
            for id_, (_, area) in ENTITIES.items()
            if id_.startswith(target.domain) and (area in areas or id_ == target.id)
        )

    def _utterance(self, text, room, **more):
        self.now += timedelta(minutes=1)
        return Utterance(text, self.learner.language.code, self.now, room, **more)

    def llm(self, text, *steps, room=None, looked=False, root=None, times=1, **more):
        """Record what the LLM did, each time in a new conversation."""
        for _ in range(times):
            id_, utterance = f"{next(self._ids):05}", self._utterance(text, room, **more)
            now = Situation(utterance, self.learner.hear(text, self), self)
            experience = Experience(
                *(id_, root or id_, self.now, text, utterance.language, Source.LLM),
                plan=tuple(map(now.resolve, steps)),
                room=room,
                user_id=utterance.user_id,
                depends_on=frozenset([Dependence.STATE_READ] * looked),
            )
            experience = appraise(experience, now, self.learner.corpus, remembers_state=False)
            self.experiences.append(experience)
            self.learner.add(experience)

    def decide(self, text, room=None, threshold=0.85, **more):
        now = self.learner.situate(self._utterance(text, room, **more), self)
        return decide(now, self.learner, threshold)

    def effects(self, *steps, room=None):
        """Return what each entity gets from some steps."""
        return {
            member.key: (
                step.service,
                step.data.plus(step.change.field, changed_level(step, member.level))
                if step.change
                else step.data,
            )
            for step in steps
            for member in self.members(step, room)
        }

    def does(self, text, room=None, **more):
        """Return the effects of EVE's plan for a sentence, or its reason for having none."""
        decision = self.decide(text, room, **more)
        if isinstance(decision, Forward):
            return decision.reason
        return self.effects(*decision.plan, room=room)

    def acts(self, text, room=None, **more):
        return not isinstance(self.decide(text, room, **more), Forward)
