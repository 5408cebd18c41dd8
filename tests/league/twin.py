"""The four scorings as a player would work them out, in exact fractions, with none of the league's code."""

from fractions import Fraction
from statistics import mean

LOSS = "X"


def figures(week, rules, days_over):
    """`week` has each player's guesses by day. Returns each one's figure, with points negated."""
    scoring = str(rules.scoring)
    loss = Fraction(str(rules.loss or (6.5 if scoring == "golf" else 7)))
    miss = rules.miss or (7 if scoring in ("golf", "points") else None)
    costs = {
        who: {day: loss if n == LOSS else Fraction(n) for day, n in days.items()} for who, days in week.items() if days
    }

    def value(day, cost):
        if scoring != "margin":
            return cost - {"average": 0, "golf": 4, "points": 7}[scoring]
        that_day = [days[day] for days in costs.values() if day in days]
        return cost - mean(that_day if len(that_day) > 1 else [n for days in costs.values() for n in days.values()])

    found = {}
    for who, days in costs.items():
        missed = [day for day in range(days_over) if day not in days]
        values = [value(day, cost) for day, cost in days.items()]
        values += [value(day, Fraction(str(miss))) for day in missed if miss]
        best = sorted(values)[: max(len(days) + len(missed) - rules.dropped, 1)]
        found[who] = sum(best) if scoring in ("golf", "points") else mean(best)
    return found


def winners(week, rules):
    """Of a finished week, in a group that began before it."""
    everyone_is_placed = rules.miss or str(rules.scoring) in ("golf", "points")
    scored = {who: round(float(n), 2) for who, n in figures(week, rules, 7).items()}
    placed = {who: n for who, n in scored.items() if everyone_is_placed or len(week[who]) >= 4}
    if len(placed) < 2 or max(map(len, week.values())) < 4:
        return set()
    return {who for who, n in placed.items() if n == min(placed.values())}
