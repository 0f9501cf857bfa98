"""Random trees, built from a ruleset's words with no help from the reader."""

from dataclasses import replace

from tapete_dsl import params, tree, words
from tapete_dsl.building.amounts import plain, times
from tapete_dsl.building.conditions import joined
from tapete_dsl.building.selectors import ordered
from tapete_dsl.check import check
from tapete_dsl.frames import is_later
from tapete_dsl.moments import head_cards
from tapete_dsl.normal import normal
from tapete_dsl.setting import ScriptError, only_players
from tapete_dsl.small_words import CARD, PLAYER

YOU, OPPONENT = tree.Selector("you"), tree.Selector("opponent")
DURATIONS = ("", "", "this turn", "this turn", "next turn", "in its turn", "enemy turn")


class Trees:
    def __init__(self, setting, rng):
        self.setting, self.rng, self.of = setting, rng, setting.vocabulary.of
        self.unit = setting.noun(setting.types("unit"))
        self.it, self.amount = None, False

    def script(self):
        """A tree in its normal form that passes the checker."""
        while True:
            try:
                made = tuple(self.ability() for _ in range(self.rng.choice((1, 1, 2))))
                if sum(isinstance(ability, tree.Effect) for ability in made) < 2:
                    found = normal(made, self.setting)
                    check(found, self.setting)
                    if len(set(found)) == len(found):
                        return found
            except ScriptError:
                continue

    def pick(self, *options):
        option = self.rng.choice(options)
        return option() if callable(option) else option

    def maybe(self, chance=0.3):
        return self.rng.random() < chance

    def ability(self):
        self.it, self.amount = None, False
        kinds = [lambda: tree.Effect(self.step())] * 3 * self.setting.is_("resolves")
        if self.setting.is_("stays"):
            kinds += [self.keyword, self.triggered, self.triggered, self.standing]
        return self.pick(*kinds, *[self.activated] * self.setting.is_("activates"))

    def keyword(self):
        return tree.Quality(self.call(self.rng.choice(self.of(words.Keyword)), fixed=True))

    def triggered(self):
        setting = self.setting
        moment = self.rng.choice([t for t in self.of(words.Trigger) if setting.is_(*t.traits)])
        if self.maybe(0.5):
            word = self.rng.choice(self.of(words.Happening))
            people = (YOU, OPPONENT, tree.Selector(nouns=(PLAYER,)))
            cards = (setting.this, lambda: self.group(self.unit))
            subject = self.pick(*(people if word.subject == "player" else cards))
            target = self.group(self.unit) if word.object and self.maybe(0.5) else None
            if word.subject == "player" and word.object:
                target = target or tree.Selector(nouns=(CARD,))
            moment, self.amount = tree.When(word, subject, target), word.has_amount
        named = [card for card in head_cards(moment, setting) if card.selector.ref == "it"]
        self.it = named[-1].selector if named and named[-1].selector.nouns == (self.unit,) else None
        limit = self.pick("", "", "once per turn", "once per game")
        return tree.Triggered((moment,), self.step(), limit)

    def activated(self):
        price = tree.Do(self.of(words.Activation)[0], (params.Price(self.rng.randint(0, 3)),))
        costs = [w for w in self.of(words.Verb) if w.name in ("sacrifice", "discard", "pay life")]
        only_if = self.test() if self.maybe() else None
        paid = [self.call(word) for word in self.rng.sample(costs, self.pick(0, 0, 1, 2))]
        cost = tree.in_order(paid) if paid else None
        return tree.Activated(price, self.step(), cost, only_if, self.pick("", "once per game"))

    def standing(self):
        change = self.call(self.rng.choice(self.of(words.Change)), standing=True)
        self.it = None
        return tree.Always(tree.If(self.test(), change) if self.maybe() else change)

    def step(self, depth=0):
        def inner():
            return self.step(depth + 1)

        def apart():
            """A branch, whose cards nothing outside it speaks of."""
            before, step = self.it, inner()
            self.it = before if self.it == before else None
            return step

        def branch():
            return apart() if self.maybe(0.5) else None

        def for_cards():
            group = replace(self.group(self.unit), pick="each")
            self.it = tree.Selector("it", nouns=(self.unit,))
            return tree.For(group, inner())

        def for_players():
            everyone = tree.Selector(pick=self.pick("each", "target"), nouns=(PLAYER,))
            return tree.For(self.pick(OPPONENT, everyone), inner())

        def later():
            word = self.rng.choice([w for w in self.of(words.Verb) if is_later(w)])
            return tree.Do(word, (inner(),))

        def coin():
            flip = self.setting.vocabulary.named(words.Verb, "flip a coin")
            return tree.Attempt(tree.Do(flip), False, apart(), branch())

        if depth > 2 or self.maybe(0.35 + 0.25 * depth):
            verbs = [w for w in self.of(words.Verb) if not isinstance(w, words.Activation)]
            plain_verbs = [w for w in verbs if not (is_later(w) or w.may_fail)]
            return self.call(self.rng.choice(plain_verbs + self.of(words.Change) * 3))
        return self.pick(
            lambda: tree.Sequence((inner(), inner())),
            lambda: tree.Sequence((inner(), inner(), inner())),
            lambda: tree.If(self.test(), apart(), branch()),
            lambda: tree.Attempt(inner(), True, branch(), branch()),
            lambda: tree.Choose((apart(), apart())),
            lambda: tree.Repeat(self.value(), inner()),
            *(for_cards, for_players, later, coin),
        )

    def call(self, word, standing=False, fixed=False):
        args = tuple(self.argument(p, standing, fixed) for p in word.takes.values())
        if "subject" in word.takes and args[0] == self.setting.this:
            return self.call(word, standing, fixed)  # That is the verb with no subject.
        lasting = self.rng.choice(DURATIONS) if isinstance(word, words.Change) else ""
        do = tree.Do(word, args, "" if standing else lasting)
        for param, arg in zip(word.takes.values(), args, strict=True):
            if isinstance(arg, tree.Selector) and not arg.ref and not only_players(arg):
                noun = self.setting.called(arg, param.trait)
                if arg.pick != "each" and noun is self.unit:
                    self.it = None if arg.place else tree.Selector("it", nouns=(noun,))
        if getattr(word, "names_a_card", False) or any(isinstance(a, tree.Place) for a in args):
            self.it = None
        return do

    def argument(self, param, standing, fixed):
        setting, rng = self.setting, self.rng
        if isinstance(param, params.Number):
            return tree.Constant(rng.randint(1, 4)) if fixed else self.value()
        if isinstance(param, params.Cost):
            return params.Price(rng.randint(1, 4))
        if isinstance(param, params.Tag):
            return self.pick("", self.name)
        if isinstance(param, params.Boost):
            return self.boost()
        if isinstance(param, params.Destination):
            place = rng.choice(self.of(words.Location))
            pile = setting.zone(place.zone).seen_by == "none"
            return tree.Place(place, end=self.pick("", "top", "bottom") if pile else "")
        if isinstance(param, params.CardName):
            cards = [
                c for c in setting.names.cards.values() if c.type.name in setting.types(param.trait)
            ]
            return tree.Cards(
                rng.choice(cards).name, self.value() if param.copies else tree.Constant(1)
            )
        return self.targets(param, standing)

    def targets(self, param, standing):
        setting = self.setting
        if not param.cards or (param.players and self.maybe()):
            return self.pick(YOU, OPPONENT, tree.Selector(pick="each", nouns=(PLAYER,)))
        if not param.zone and self.maybe(0.25):
            return self.it or setting.bearer or setting.this
        place = setting.vocabulary.location(param.zone) if param.zone else None
        if param.anywhere and self.maybe():
            place = self.rng.choice(self.of(words.Location))
        noun = CARD if place and self.maybe(0.5) and param.trait != "unit" else self.unit
        group = self.group(noun, place, param.trait)
        if param.side and not (place and setting.zone(place.zone).shared):
            group = replace(group, side=param.side)
        pick = "each" if standing else self.pick("target", "target", "random", "each")
        count = 1 if pick == "each" else self.pick(1, 1, 2, 3)
        return replace(group, pick=pick, count=count, up_to=pick == "target" and self.maybe(0.15))

    def group(self, noun, place=None, trait=""):
        shared = place and self.setting.zone(place.zone).shared
        side = "" if shared else self.pick("", "friendly", "enemy")
        filters = ordered([self.filter() for _ in range(self.pick(0, 0, 0, 1, 1, 2))])
        group = tree.Selector(
            nouns=(noun,), side=side, other=self.maybe(0.15), place=place, filters=filters
        )
        named = [f.names for f in filters if isinstance(f, tree.Named) and not f.negated]
        bearing = self.setting.names.types(named[0]) & self.setting.types(trait) if named else None
        unsaid = named and (noun is CARD or (bearing and bearing <= self.setting.types_of(group)))
        return replace(group, nouns=()) if unsaid else group

    def name(self):
        names = self.setting.names
        return self.rng.choice(
            [n for n in names.bearers if names.types([n]) & self.setting.types("unit")]
        )

    def number_of_cards(self):
        return self.rng.choice([p for p in self.of(words.Property) if not p.of_players])

    def sign(self):
        return self.pick("<", ">", "<=", ">=", "=", "!=")

    def filter(self):
        negated = self.maybe()
        return self.pick(
            lambda: tree.Named(
                tuple(sorted({self.name() for _ in range(self.pick(1, 1, 2))})), negated
            ),
            lambda: tree.Described((self.rng.choice(self.of(words.Adjective)),), negated),
            lambda: tree.Having(self.rng.choice(self.of(words.Keyword)), negated),
            lambda: tree.Measuring(self.number_of_cards(), *plain(self.sign(), self.value(2))),
            lambda: tree.Extreme(self.number_of_cards(), negated),
        )

    def boost(self):
        stats, rng = self.setting.variant.stats, self.rng
        given = [k for k in self.of(words.Keyword) if not k.takes]
        keywords = tuple(sorted(rng.sample(given, self.pick(0, 0, 1, 2)), key=lambda k: k.name))
        sets = not keywords and self.maybe(0.2)
        sizes = {stat: rng.randint(0 if sets else -2, 3) for stat in stats if self.maybe(0.7)}
        sizes = {stat: size for stat, size in sizes.items() if size or sets}
        if not sizes and not keywords:
            sizes = {stats[0]: 1}
        factor = self.counted() if sizes and not sets and self.maybe(0.2) else None
        return tree.Boost(tuple(sizes.items()), keywords, factor, sets)

    def counted(self):
        place = self.rng.choice(self.of(words.Location)) if self.maybe() else None
        return tree.Count(self.group(CARD if place else self.unit, place))

    def reading(self):
        word = self.rng.choice(self.of(words.Property))
        cards = (self.it or self.setting.this, lambda: self.group(self.unit))
        return tree.Reading(word, self.pick(*((YOU, OPPONENT) if word.of_players else cards)))

    def value(self, depth=0):
        if depth > 2 or self.maybe(0.75):
            return tree.Constant(self.rng.randint(1, 6))
        return self.pick(
            self.counted,
            self.reading,
            lambda: tree.ThatMany("event") if self.amount else self.counted(),
            lambda: tree.Sum(self.pick("+", "-"), self.reading(), self.value(depth + 1)),
            lambda: times(
                tree.Constant(self.rng.randint(2, 3)), self.pick(self.counted, self.reading)
            ),
        )

    def test(self, depth=0):
        def compared():
            left = self.pick(self.counted, self.reading)
            return tree.Comparison(left, *plain(self.sign(), self.value(1)))

        def is_so():
            keyword = tree.Having(self.rng.choice(self.of(words.Keyword)))
            what = tree.Selector(filters=(self.pick(keyword, lambda: tree.Named((self.name(),))),))
            return tree.Is(self.it or self.setting.this, what, self.maybe())

        if depth < 2 and self.maybe(0.15):
            return joined(self.maybe(0.5), [self.test(depth + 1), self.test(depth + 1)])
        fact = tree.Fact(self.rng.choice(self.of(words.Condition)), self.maybe())
        return self.pick(compared, compared, is_so, fact)
