"""Looking ahead to the end of the player's own turn: the mean over what it may get, the best of what it may do."""

from collections.abc import Sequence

import numpy as np

from remake.players.eternal.hands import PLACE, Integers, Wholes
from remake.players.eternal.last_sets import share_of_win
from remake.players.eternal.network import ONE, Network
from remake.players.eternal.outlook import Outlook
from remake.players.eternal.plans import Plan, finishes
from remake.players.eternal.simple_game import GIFTS
from remake.players.eternal.traits import OF_PILE, UNIT, Trait
from remake.players.steps import Steps
from remake.rules.eternal.actions import DECK, Action, Ask, Discard, Draw, Gamble, Give, PlaySet, Refill
from remake.rules.eternal.cards import CARDS, GAMBLE_SIZE, WILD, in_order, kind_of_set
from remake.rules.eternal.odds import odds_of_eight

_Branch = tuple[int, list[Plan]]  # a weight, and the ways to finish the turn from there

# What an ask brings, in the order of a belief's answers: the card, a wild instead, or nothing.
_BROUGHT = np.array([*range(len(CARDS)), *[CARDS.index(WILD)] * len(CARDS), *[len(CARDS)] * len(CARDS)])


def gamble_chance(outlook: Outlook, source: str) -> int:
    """Out of ONE, from a source that has three cards."""
    state = outlook.state
    hand = state.hand(state.player)
    if source != DECK:
        return ONE if kind_of_set(in_order(hand + state.discard[-GAMBLE_SIZE:])) else 0
    odds = odds_of_eight(hand, outlook.memory.unseen)
    return ONE * odds.ways // odds.total


class Search:
    def __init__(self, outlook: Outlook, network: Network) -> None:
        self._outlook, self._network = outlook, network
        self._state, self._worth = outlook.state, outlook.worth
        self._seat, *self._rivals = outlook.order
        self._now = Plan.at(outlook.state)

    def weighing(self, actions: Sequence[Action]) -> Steps[list[int]]:
        """For each legal action, the chance out of ONE that the seat to act wins."""
        if self._state.phase == "last":
            return [self._after_last_set(action) for action in actions]
        gambles = [action for action in actions if isinstance(action, Gamble) and not self._ends_the_game(action)]
        asks = [action for action in actions if isinstance(action, Ask)]
        others = [action for action in actions if not isinstance(action, Ask) and action not in gambles]
        chances = yield from self._after_others(others)
        chances |= yield from self._after_asks(asks)
        chances |= {gamble: gamble_chance(self._outlook, gamble.source) for gamble in gambles}
        return [chances[action] for action in actions]

    def _ends_the_game(self, gamble: Gamble) -> bool:
        return gamble.source == DECK and self._now.deck < GAMBLE_SIZE

    def _after_last_set(self, action: Action) -> int:
        _, sketch = self._outlook.sketch()
        sketch[0] = self._outlook.plain[self._seat]
        points = self._state.options.points(action.cards) if isinstance(action, PlaySet) else 0
        sketch[0, Trait.SCORE] += UNIT * points
        return int(_with_pride(share_of_win(sketch[None], 0, self._state.options), points)[0])

    # Actions that leave the rivals' hands as they are

    def _after_others(self, actions: Sequence[Action]) -> Steps[dict[Action, int]]:
        outcomes = {action: self._outcomes(action) for action in actions}
        plans = list(dict.fromkeys(plan for each in outcomes.values() for _, plans in each for plan in plans))
        if not plans:
            return {}
        yield
        sketches = self._sketches(plans)
        if self._now.owed == "act":
            sketches[:, -1, Trait.MAY_NOT_ASK] *= [plan.owed == "act" for plan in plans]
        chances = dict(zip(plans, self._own_chances(sketches).tolist(), strict=True))
        return {
            action: sum(weight * max(map(chances.__getitem__, plans)) for weight, plans in each)
            // sum(weight for weight, _ in each)
            for action, each in outcomes.items()
        }

    def _outcomes(self, action: Action) -> list[_Branch]:
        now, unseen = self._now, self._outlook.memory.unseen
        match action:
            case Draw(source) if source == DECK and now.deck:
                drawn = [card for card in CARDS if card in unseen]
                return [(unseen.count(card), self._finishes(now.taking(card, "discard", True))) for card in drawn]
            case Draw(source):
                plans = self._finishes(now.drawing(source, 1, "discard"))
            case Refill(source):
                plans = self._finishes(now.drawing(source, self._state.refill_size, now.owed))
            case Gamble(source):
                plans = [now.drawing(source, GAMBLE_SIZE, now.owed)]
            case Discard(card) | Give(card):
                plans = self._finishes(now.parting_with(card))
            case PlaySet(cards):
                plans = [plan for each in now.playing(cards, self._state.options) for plan in self._finishes(each)]
            case _:
                plans = [now]
        return [(1, plans)]

    # Asks

    def _after_asks(self, asks: Sequence[Ask]) -> Steps[dict[Action, int]]:
        """All at once, since the player's own ways to finish depend only on the card that it gets."""
        if not asks:
            return {}
        yield
        after = [*(self._now.taking(card, "give") for card in CARDS), self._now.taking("", "end")]
        ways = [self._finishes(plan) for plan in after]
        plans = [plan for each in ways for plan in each]
        sketches = self._sketches(plans)
        sketches[:, -1, Trait.MAY_NOT_ASK] = UNIT * (not self._state.options.ask_again)

        # Each answer goes with each of its ways to finish.
        answers, places = np.nonzero(_BROUGHT[:, None] == np.repeat(range(len(ways)), list(map(len, ways))))
        firsts = np.searchsorted(answers, range(len(_BROUGHT)))
        tops = list(dict.fromkeys(plan.pile[-GAMBLE_SIZE:] for plan in plans))
        piles, gifts = np.array([(tops.index(plan.pile[-GAMBLE_SIZE:]), GIFTS.index(plan.gift)) for plan in plans]).T

        chances: dict[Action, int] = {}
        for row, rival in enumerate(self._rivals):
            if row:
                yield
            weights, hands, beside_piles = self._answers(rival, tops)
            answered = sketches[places]
            answered[:, row, : Trait.DECK] = hands[answers, gifts[places], : Trait.DECK]
            answered[:, row, OF_PILE] = beside_piles[piles[places], answers, gifts[places]]
            best = np.maximum.reduceat(self._own_chances(answered), firsts)
            means = (weights * best).reshape(-1, len(CARDS)).sum(axis=0) // self._outlook.belief(rival).total
            chances |= {Ask(rival, card): chance for card, chance in zip(CARDS, means.tolist(), strict=True)}
        return chances

    def _answers(self, rival: str, tops: Sequence[str]) -> tuple[Integers, Wholes, Wholes]:
        """For each answer: its weight, the rival's traits by [answer, gift], and those OF_PILE for each top as well."""
        handing_over, wild_instead, nothing = self._outlook.belief(rival).answers()
        robbed, worth = np.concatenate([handing_over, wild_instead]), self._worth
        weights = np.concatenate([robbed.sum(axis=1), nothing.sum(axis=1)]).astype(np.int64)

        def means(of_four: Wholes, of_five: Wholes) -> Wholes:
            sums = np.empty((len(weights), *of_four.shape[1:]))
            sums[: len(robbed)] = (robbed @ of_four.reshape(len(of_four), -1)).reshape(-1, *of_four.shape[1:])
            sums[len(robbed) :] = (nothing @ of_five)[:, None]
            return np.floor(sums / np.maximum(weights, 1)[:, None, None])

        hands = self._outlook.plain[rival] + means(worth.given, worth.resting)
        return (
            weights,
            hands,
            np.array([means(worth.beside_pile(top, True), worth.beside_pile(top, False)) for top in tops]),
        )

    # Where plans stop

    def _finishes(self, plan: Plan) -> list[Plan]:
        return finishes(plan, self._worth)

    def _sketches(self, plans: Sequence[Plan]) -> Wholes:
        """The player's own row comes last."""
        waiting, worth = self._outlook.waiting, self._worth
        sketches = np.array(
            [
                [*[waiting(rival, plan.pile_to_come, plan.gift) for rival in self._rivals], plan.traits(worth)]
                for plan in plans
            ]
        )
        own = sketches[:, -1]
        own += self._outlook.plain[self._seat]
        for row, plan in zip(own, plans, strict=True):
            if plan.owed == "end" and not plan.blind:
                row[OF_PILE] = worth.beside_pile(plan.pile[-GAMBLE_SIZE:], False)[PLACE[plan.hand]]
        gains, decks, endings = np.array([(plan.gain, plan.deck, plan.owed == "last") for plan in plans]).T
        own[:, Trait.SCORE] += UNIT * gains
        sketches[..., Trait.DECK], sketches[..., Trait.IS_ENDING] = decks[:, None], endings[:, None]
        return sketches

    def _own_chances(self, sketches: Wholes) -> Integers:
        chances = self._network.chances(sketches)[:, -1]
        if (ending := sketches[:, 0, Trait.IS_ENDING] > 0).any():
            own = sketches[ending, -1]
            points = (own[:, Trait.SCORE] + own[:, Trait.BEST_POINTS]).astype(np.int64) // UNIT
            shares = share_of_win(sketches[ending], len(self._rivals), self._state.options)
            chances[ending] = _with_pride(shares, points)
        return chances


def _with_pride(shares: Integers, points: Integers | int) -> Integers:
    """A hair more for each point, so that a player whose fate is sealed still lays down its best set."""
    proud: Integers = np.add(shares - (shares >> 20), points, dtype=np.int64)
    return proud
