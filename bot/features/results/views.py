"""The form for a result, and replies about claims."""

from bot.games import Catalogue
from bot.league.corrections import Clash
from bot.services.names import Claim
from bot.ui.reply import Field, Form, Reply, button, key
from bot.ui.wording import count, escape, some, who

SUBMIT_FORM = Form("Submit a result", key("results.submit"), [Field("share", "Paste your share", long=True)])


def claimed(claim: Claim, games: Catalogue) -> Reply:
    claimer, name = who(claim.claimer.name), who(claim.name.name)
    lines = [f"**{claimer}** claimed the name **{name}**, with {count(claim.results, 'result')}."]
    if claim.clashes:
        lines.append(f"They disagree on {count(len(claim.clashes), 'puzzle')}:")
        lines.append(some([_clash(clash, games) for clash in claim.clashes], 450, "\n"))
    if replaced := sum(not clash.own_stands for clash in claim.clashes):
        lines.append(f"That sets aside {replaced:,} of {claimer}'s own for a fuller share.")
    return Reply(
        "\n".join(lines), controls=[button("Undo", key("results.unclaim", claim.name.id, claim.claimer.user_id))]
    )


def unclaimed(name: str, results: int) -> Reply:
    return Reply(f"**{who(name)}** is unclaimed again, with {count(results, 'result')}.")


def _clash(clash: Clash, games: Catalogue) -> str:
    game = games[clash.own.game]
    own, claimed = f"their own {escape(game.show(clash.own))}", f"the claimed {escape(game.show(clash.claimed))}"
    stands, waits = (own, claimed) if clash.own_stands else (claimed, own)
    return f"- {game.label(clash.own.day)}: {stands} stands, not {waits}"
