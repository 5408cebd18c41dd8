"""A fact about the day, as a sentence."""

from bot.features.standings.day import Sheet
from bot.league.news import Fact, Kind
from bot.ui.wording import count, escape


def sentence(fact: Fact, sheet: Sheet) -> str:
    game, number, name = fact.game, fact.number, f"**{sheet.name(fact.player)}**"
    result = sheet.results.get(game, {}).get(fact.player)
    score = escape(game.show(result)) if result else ""
    match fact.kind:
        case Kind.FEAT if result and (feat := game.feat(result)):
            return f"{feat.emoji} {game.title}: {name} got {feat.name}!"
        case Kind.PERSONAL_BEST:
            return f"🌟 A personal best for {name} in {game.title}, after {count(number, 'game')} here: {score}."
        case Kind.HARDEST:
            return f"🧱 That was your hardest {game.title} in {_stretch(number)}."
        case Kind.EASIEST:
            return f"🍰 That was your easiest {game.title} in {_stretch(number)}."
        case Kind.ONLY_SOLVER:
            return f"🦸 {name} was the only one of {number} to solve {game.title}."
        case Kind.NOBODY:
            return f"💀 {game.title} beat {'both' if number == 2 else f'all {number}'} who tried it."
        case Kind.NEW_LEADER:
            return f"📈 {name} has taken {sheet.day:%B}'s lead in {game.title}."
        case Kind.STREAK_LOST:
            return f"🍂 {name}'s {game.title} streak ended at {number}."
        case Kind.STREAK:
            return f"🔥 {name} has solved {game.title} {number} days running."
        case Kind.SWEEP:
            return f"🧹 {name} won {number} games outright."
        case Kind.ALL_TIED:
            return f"🤝 A dead heat in {game.title}, between all {number} who played."
        case Kind.BACK:
            return f"👋 {name} is back after {_stretch(number)}."
        case Kind.TOUGH | Kind.GENTLE:
            verdict = "😤 A tough" if fact.kind is Kind.TOUGH else "😌 A kind"
            return f"{verdict} {game.title}: you were {game.show_gap(fact.average - fact.usual)} than usual."
        case Kind.TOP_SCORE:
            return _top_score(fact, sheet)
        case Kind.TURNOUT:
            return f"☕ {name} kept things going alone." if fact.player else f"☕ {number} of you played."
        case _:
            return f"📅 That makes {count(number, 'day')} of games here."


def _top_score(fact: Fact, sheet: Sheet) -> str:
    game, (score, players) = fact.game, sheet.ties(fact.game)[0]
    if not sheet.solved(game):
        return f"💀 {game.title} went unsolved."
    if len(sheet.results[game]) == 1:
        return f"{game.emoji} **{sheet.name(players[0])}** had {game.title} to themselves: {score}."
    if len(players) == 1:
        return f"👑 Nobody could match **{sheet.name(players[0])}** in {game.title}: {score}."
    return f"👑 {len(players)} of you shared the best {game.title} score: {score}."


def _stretch(days: int) -> str:
    """Rounded down, so that "the hardest in two months" is never an overstatement."""
    if days >= 366:
        return "a year" if days < 731 else f"{int(days / 365.5)} years"
    return f"{days // 31} months" if days >= 62 else f"{days // 7} weeks"
