"""The words that a designer's keywords, counters and fields bring, made as a plugin would."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from tapete import Card, Field, State, Text
from tapete.files import Mechanics, Report
from tapete_dsl.context import Context, Subject
from tapete_dsl.frames import FREE_WORDS, fixed_words
from tapete_dsl.inflection import english_plural, is_feminine, plural_name
from tapete_dsl.params import Number, Targets
from tapete_dsl.pieces import pieces
from tapete_dsl.vocabulary import Vocabulary
from tapete_dsl.words import Adjective, Happening, OwnKeyword, Property, Verb, Word

_NAMING = frozenset({"KEYWORD", "TRIGGER", "PROPERTY", "TERM", "CONDITION", "NOUN", "PLAYER"})
_TAKEN = Text(
    "'{name}' is already a word of the language. Give yours another name.",
    "'{name}' ya es una palabra del lenguaje. Ponle otro nombre a la tuya.",
)


def own_words(mechanics: Mechanics, vocabulary: Vocabulary) -> list[Word]:
    report, counters = Report(), list(mechanics.counters.values())
    named = [(one.name, one.node) for one in mechanics.keywords.values()]
    named += [(name, one.node) for one in counters for name in (one.name, one.plural) if name]
    named += [(one.field.name, one.node) for one in mechanics.fields.values() if not one.field.tag]
    for name, node in named:
        run = list(pieces(name))
        senses = [s for end, found in vocabulary.matches(run, 0) if end == len(run) for s in found]
        if any(_NAMING.intersection(sense.roles) for sense in senses):
            with report.about():
                raise node.error(_TAKEN.format(name=name))
    report.raise_errors()
    words: list[Word] = [
        OwnKeyword(
            one.name,
            f"{one.name} {{amount}}" if one.letter else one.name,
            takes={"amount": Number()} if one.letter else {},
            script=str(one.script.value),
            letter=one.letter,
            example=f"{one.name} 2" if one.letter else one.name,
        )
        for one in mechanics.keywords.values()
    ]
    words += [word for one in counters for word in _Counting(one, counters).words()]
    return words + [word for one in mechanics.fields.values() for word in _of_field(one.field)]


def _of_field(field: Field) -> Iterator[Word]:
    """A field of words is matched as a race is, and needs none."""
    name = field.name
    if field.limits:
        yield Property(
            name,
            name,
            f"{'la' if is_feminine(name) else 'el'} {name}",
            read=lambda state, card: state.stat(card, name),
            example=Text(
                f"Destroy a unit with {name} 2 or less.",
                f"Destruye una unidad con {name} 2 o menos.",
            ),
        )
    elif not field.tag:
        yield Adjective(
            name,
            name,
            name[:-1] + "o" if name.endswith("a") else name,
            also=(name,),
            test=lambda _, card: bool(card.definition.fields.get(name)),
            example=Text(f"Destroy a {name} unit.", f"Destruye una unidad {name}."),
        )


def _forms(counter: Mechanics.Counter) -> list[str]:
    """Its name, its printed plural, and the other plurals that it could have."""
    name = counter.name
    return [name, counter.plural or plural_name(name, "es"), english_plural(name)]


class _Counting:
    """One counter's words. Players hold it in a `Counter`, and cards in a `Mark`."""

    def __init__(self, counter: Mechanics.Counter, counters: Sequence[Mechanics.Counter]) -> None:
        self.on, self.forms = counter.on, _forms(counter)
        self.name, self.plural = self.forms[:2]
        own = fixed_words(" ".join(self.forms))
        others = fixed_words(" ".join(f for c in counters if c is not counter for f in _forms(c)))
        self.units = tuple(own - others - FREE_WORDS or own - FREE_WORDS or own)

    def words(self) -> Iterator[Word]:
        yield from self._of_players() if self.on != "cards" else ()
        yield from self._of_cards() if self.on != "players" else ()

    def _verb(self, name: str, en: str, es: str, also: Text, example: str, **rest: object) -> Verb:
        one, plural = self.name, self.plural
        slots = f"a {one}/{plural}", f"{'una' if is_feminine(one) else 'un'} {one}/{plural}"
        texts = [t.replace("#", f"{{amount:{s}}}") for t, s in zip((en, es), slots, strict=True)]
        return Verb(
            f"{name} {one}",
            *texts,
            also=(Text(*(t.replace("#", "{amount:units}") for t in (also, also.es))),),
            ignores=(*self.forms, "counter counters contador contadores"),
            units=self.units,
            example=Text(*example.replace("@", plural).split(" | ")),
            **{"takes": {"amount": Number(1)}, **rest},  # type: ignore[arg-type]
        )

    def _property(self, of_players: bool, example: Text) -> Property:
        article = "las" if is_feminine(self.name) else "los"
        counted = [f"{form} {word}" for form in self.forms for word in ("counter", "counters")]
        counted += [f"{w} de {form}" for form in self.forms for w in ("contador", "contadores")]
        return Property(
            self.name if of_players else f"{self.name} on cards",
            f"{self.plural}|{self.name}",
            f"{article} {self.plural}|{self.name}",
            also=(self.forms[2], *counted),
            read=self._held,
            of_players=of_players,
            example=example,
        )

    def _held(self, state: State, holder: Subject) -> int:
        if isinstance(holder, Card):
            return state.mark(holder, self.name) or 0
        return state.counters[self.name][holder]

    def _add(self, context: Context, holder: Subject, amount: int, kind: str) -> int:
        """Gives how many were added or taken, since nobody has fewer than none."""
        state = context.state
        held = self._held(state, holder)
        total = state.bounded(max(0, held + amount))
        shown = self.name if abs(total - held) == 1 else self.plural
        if total == held:
            return 0
        if isinstance(holder, int):
            state.counters[self.name][holder] = total
            state.emit(f"{kind} counters", holder, amount=abs(total - held), detail=shown)
            return abs(total - held)
        state.marks[self.name][holder] = total
        if not total:
            del state.marks[self.name][holder]
        state.emit(f"{kind} counters", context.you, holder, amount=abs(total - held), detail=shown)
        return abs(total - held)

    def _yours(self, sign: int, kind: str, context: Context, amount: int) -> None:
        self._add(context, context.you, sign * amount, kind)

    def _steal(self, context: Context, amount: int, victims: list[int]) -> None:
        taken = sum(self._add(context, seat, -amount, "lost") for seat in victims)
        self._add(context, context.you, taken, "gained")

    def _of_players(self) -> Iterator[Word]:
        plural = self.plural
        yield (
            held := self._property(
                True,
                Text(
                    f"Heal 1 for each {self.name} you have.",
                    f"Cura 1 por cada {self.name} que tengas.",
                ),
            )
        )
        yield self._verb(
            "gain",
            "gain #",
            "gana #",
            Text("get; receive; earn", "obtén|obtener|obtiene; recibe|recibir; consigue|conseguir"),
            "Gain 2 @. | Gana 2 @.",
            run=partial(self._yours, 1, "gained"),
        )
        yield self._verb(
            "lose",
            "lose #",
            "pierde|perder #",
            Text(""),
            "Your opponent loses 2 @. | Tu oponente pierde 2 @.",
            run=partial(self._yours, -1, "lost"),
            takes_from=held,
        )
        yield self._verb(
            "spend",
            "spend #",
            "gasta #",
            Text("pay", "paga"),
            "You may spend 2 @ to draw a card. | Puedes gastar 2 @ para robar una carta.",
            run=partial(self._yours, -1, "spent"),
            takes_from=held,
            can=lambda context, amount: self._held(context.state, context.you) >= amount,
            payment=True,
        )
        yield self._verb(
            "steal",
            "steal # from {victims}",
            "arrebata # a {victims}",
            Text("take", "roba; quita"),
            "Steal 2 @ from your opponent. | Arrebata 2 @ a tu oponente.",
            takes={"amount": Number(1), "victims": Targets(cards=False, players=True)},
            run=self._steal,
        )
        yield Verb(
            f"double {self.name}",
            f"double< [your|their] {plural}>",
            f"duplica< [tus|sus] {plural}>",
            units=self.units,
            run=lambda c: self._yours(1, "gained", c, self._held(c.state, c.you)),
            example=Text(f"Double your {plural}.", f"Duplica tus {plural}."),
        )
        for event, en, es in (("gained", "gain", "ganar"), ("spent", "spend", "gastar")):
            either = f"({'/'.join(self.forms)})"
            yield Happening(
                f"{en}s {self.name}",
                f"{en}s {plural}|{en} {plural}",
                f"{es[:-1]} {plural}|{es[:-1]}s {plural}",
                also=(Text(f"{en}s {either}", f"{es[:-1]} {either}"),),
                event=f"{event} counters",
                subject="player",
                detail=f"{self.name}|{plural}",
                infinitives=Text(
                    f"{en} {plural}; {en} {self.name}", f"{es} {plural}; {es} {self.name}"
                ),
                example=Text(
                    f"When you {en} {plural}, heal 1.", f"Cuando {es[:-2]}es {plural}, cura 1."
                ),
            )

    def _on(self, sign: int, context: Context, amount: int, cards: list[Card]) -> None:
        for card in cards:
            self._add(context, card, sign * amount, "put" if sign > 0 else "removed")

    def _doubled(self, context: Context, cards: list[Card]) -> None:
        for card in cards:
            self._add(context, card, self._held(context.state, card), "put")

    def _of_cards(self) -> Iterator[Word]:
        only, plural = self.on == "cards", self.plural
        yield (
            held := self._property(
                False,
                Text(
                    f"Destroy a unit with 2 or more {plural}.",
                    f"Destruye una unidad con 2 o más {plural}.",
                ),
            )
        )
        yield self._verb(
            "put",
            "put # on {cards}",
            "pon|poner|pone # en {cards}",
            Text(
                "add; place; give; {cards} (get/gain) #; "
                "{cards} enter (play/the battlefield) with #" + "; gain; get" * only,
                "añade|añadir; coloca; da; {cards} (gana/recibe|recibir/obtén|obtener|obtiene) #; "
                "{cards} entra (en juego/al campo de batalla) con #" + "; gana" * only,
            ),
            "Put 2 @ on a unit. | Pon 2 @ en una unidad.",
            takes={"amount": Number(1), "cards": Targets(or_self=only)},
            run=partial(self._on, 1),
        )
        yield self._verb(
            "remove",
            "remove # from {cards}",
            "quita # de {cards}",
            Text(
                "spend; {cards} lose #" + "; pay" * only,
                "retira; gasta; {cards} pierde|perder #" + "; paga" * only,
            ),
            "You may remove 2 @ from a unit to draw a card. "
            "| Puedes quitar 2 @ de una unidad para robar una carta.",
            takes={"amount": Number(1), "cards": Targets(or_self=True)},
            run=partial(self._on, -1),
            takes_from=held,
            can=lambda c, amount, cards=(): all(
                self._held(c.state, one) >= amount for one in cards
            ),
            payment=True,
        )
        yield Verb(
            f"double {self.name} on cards",
            f"double the {plural} on {{cards}}",
            f"duplica {'las' if is_feminine(self.name) else 'los'} {plural} de {{cards}}",
            also=(Text(f"double the {plural} of", f"duplica las {plural} en"),),
            takes={"cards": Targets()},
            run=self._doubled,
            example=Text(
                f"Double the {plural} on a unit.",
                f"Duplica {'las' if is_feminine(self.name) else 'los'} {plural} de una unidad.",
            ),
        )
