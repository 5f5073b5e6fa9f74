"""A procedure's working copy of the table. It is thrown away unless the whole action completes."""

from typing import Any, Generic

from msgspec.structs import replace

from rules.engine.display import Line, Tone
from rules.engine.game import Game, N, S
from rules.engine.report import Offer, Step
from rules.engine.state import State
from rules.errors import Mistake, Refusal


class Play(Generic[S, N]):
    def __init__(self, game: Game[S, N], state: State, who: str = "") -> None:
        self.game = game
        self.numbers: N = game.numbers
        self.state = state
        self.who = who
        self.step = Step("")
        self.shared: Any = None  # what the action's opening returned
        self.earlier: dict[str, dict[str, Any]] = {}  # the results of the group's members so far
        self.subject = ""  # "Strength 12"; the action's label stands in if it is empty
        self.headline = ""
        self.tone: Tone = "neutral"
        self.succeeding = "succeed"  # as in a group's "3 of 4 succeed"
        self.secret = state.secret  # whether its throws are
        self.gm_only = False
        self.reasons: list[Line] = []
        self.offers: list[Offer] = []

    @property
    def sheets(self) -> dict[str, S]:
        return self.state.sheets

    @property
    def me(self) -> S:
        return self.sheets[self.who]

    @property
    def mine_or_all(self) -> list[S]:
        """The sheets from which a pick-list is drawn: one's own or, for a group, everybody's."""
        return [self.me] if self.who else list(self.sheets.values())

    def change(self, name: str, /, **values: Any) -> None:
        """No rule can leave a value outside its declared limits."""
        for key, value in values.items():
            field = self.game.sheet.fields[key]
            try:
                field.kind.read(value, self.sheets)
            except Mistake as mistake:
                raise Refusal(f"{name}'s {field.title.lower()} cannot take that: {mistake.message}") from None
        self.put(name, replace(self.sheets[name], **values))

    def put(self, name: str, sheet: S) -> None:
        self.change_table(sheets={**self.sheets, name: sheet})

    def change_table(self, **values: Any) -> None:
        self.state = replace(self.state, **values)

    def announce(self, headline: str, tone: Tone = "neutral") -> None:
        self.headline, self.tone = headline, tone

    def note(self, text: str, tone: Tone = "neutral", lead: str = "") -> None:
        if text:
            self.reasons.append(Line(text, lead, tone))

    def offer(self, label: str, action: str, who: str, /, **options: Any) -> None:
        self.offers.append(Offer(label, Step(action, (who,) if who else (), options)))


AnyPlay = Play[Any, Any]
