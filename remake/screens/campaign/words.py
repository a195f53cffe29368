"""What the campaign's screens say of a battle."""

from remake.battles import BATTLES, Battle, battles_of
from remake.campaign.marks import FEAT, SKILL, WIN
from remake.core.seats import LEVELS, level_of
from remake.core.words import listed
from remake.players.rivals import Rival, rival_at
from remake.rules.eternity.options import Options
from remake.screens.campaign.lands import LANDS

_TOKENS = ("a token", "two tokens", "three tokens", "four tokens")
_HOURS = ("morning", "afternoon", "evening")


def rivals_in(battle: Battle) -> list[Rival]:
    return [rival for seat, kind in battle.players.items() if (rival := rival_at(seat, kind))]


def is_evening(battle: Battle) -> bool:
    return battle == battles_of(battle.day)[-1]


def day_and_land(day: int) -> str:
    return f"Day {day}: {LANDS[day].name}"


def setting(battle: Battle) -> str:
    """Such as "Day 1, morning. Eternity as Fire against Rubble (Novice)."."""
    hour = _HOURS[battles_of(battle.day).index(battle)]
    levels = [level for kind in battle.players.values() if (level := level_of(kind))]
    ranks = [LEVELS[level] + "s" * (levels.count(level) > 1) for level in dict.fromkeys(levels)]
    against = f"{listed([rival.name for rival in rivals_in(battle)])} ({', '.join(ranks)})"
    return f"Day {battle.day}, {hour}. {battle.game.title()} as {battle.seat.title()} against {against}."


def tasks(battle: Battle) -> dict[str, str]:
    """What earns each mark."""
    return {WIN: _way_to_win(battle), FEAT: battle.feat.words, SKILL: "Choose as well as an Adept, without a hint."}


def _way_to_win(battle: Battle) -> str:
    if battle.game != "eternity":
        return "Win the game."
    tokens = Options.of(battle.options).tokens_to_win
    return f"Win, by being the first with {_TOKENS[tokens - 1]} home."


def task_and_result(task: str, is_won: bool) -> str:
    return f"{task} {'Done.' if is_won else 'Not yet done.'}"


def how_to_open(battle: Battle) -> str:
    return f"To open this battle, win {BATTLES[BATTLES.index(battle) - 1].title}, or try it three times."
