from bot.games import GAMES, WORDLE, Result
from bot.games.app import AppCard, Progress
from bot.league.admission import Person, Share, Source
from tests.world import TODAY, share, text

NOVEMBER = range(1961, 1991)


async def stats(world, **options):
    return text(await world.slash(world.ada, "stats", **options))


async def test_stats_count_a_loss_as_seven(world):
    await world.seed({world.ada: {2000: 3, 2001: 3, 2002: 3, 2003: 7, TODAY - 2: 4, TODAY - 1: 4}})
    reply = await world.slash(world.bo, "stats", player=world.ada)
    assert "6 games · 83% won · average **4.00**" in text(reply)
    assert "Streak **2** · best 3" in text(reply)
    assert reply.response.attachments[0].description
    assert (await world.slash(world.bo, "stats")).ephemeral


async def test_a_game_that_cannot_be_lost_has_no_share_won(world):
    await world.seed({world.ada: {1020: 0, 1021: 1}}, "strands")
    assert "2 games · average **0.50**" in await stats(world, game="strands")


async def test_a_perfect_record_has_a_chart(world):
    await world.seed({world.ada: dict.fromkeys(range(1010, 1020), 0)}, "strands")
    assert (await world.slash(world.ada, "stats")).response.attachments


async def test_someone_who_has_been_away_gets_the_game_that_they_played(world):
    await world.seed({world.ada: {1100: 1}, world.bo: {1289: 1}}, "connections")
    assert "Connections stats" in await stats(world)


async def test_a_loss_ends_the_streak_at_once(world):
    await world.seed({world.ada: dict.fromkeys(range(TODAY - 9, TODAY), 4)})
    await world.ada.send(world.channel, share(7))
    assert "Streak **0** · best 9" in await stats(world)


async def test_after_a_missed_day_stats_show_the_new_streak_and_what_a_late_paste_restores(world):
    await world.seed({world.ada: dict.fromkeys(range(TODAY - 9, TODAY - 1), 4)})
    await world.ada.send(world.channel, share(3))
    assert "Streak **1** · best 8\n⏳ Paste Wordle 2,010 to make it **10**" in await stats(world)
    await world.ada.send(world.channel, share(3, TODAY - 1))
    assert "Streak **10** · best 10\n⭐" in await stats(world)


async def test_a_puzzle_is_missed_once_the_servers_day_has_passed(world):
    await world.seed({world.ada: {TODAY - 3: 4, TODAY - 2: 4}})
    assert "Streak **2**" in await stats(world)
    await world.slash(world.admin, "setup", timezone="Europe/London")
    assert "Streak **0**" in await stats(world)


async def test_yesterdays_game_in_the_official_app_is_not_missed_while_its_recap_is_awaited(world):
    await world.slash(world.admin, "setup", timezone="Europe/London")
    await world.seed({world.ada: {TODAY - 3: 4, TODAY - 2: 4}})
    ada = await world.store.players.find(world.guild.id, world.ada.id)
    await world.store.app_games.put(1, WORDLE.day(TODAY - 1), AppCard((), Progress.UNFINISHED), {ada.id: ""})
    assert "Streak **2** · best 2\n⭐" in await stats(world)


async def test_imported_history_has_titles(world):
    await world.seed({world.ada: dict.fromkeys(NOVEMBER, 3), world.bo: dict.fromkeys(NOVEMBER, 4)})
    assert "Titles: November 2026, 4 weeks" in await stats(world)
    assert "Titles" not in await stats(world, player=world.bo)


async def test_stats_and_compare_show_the_boards_figures_and_say_why_the_average_differs(world):
    await world.slash(world.admin, "setup", timezone="UTC", scoring="golf")
    await world.seed({world.ada: dict.fromkeys(range(2004, 2011), 3) | {2010: 7}, world.bo: {2009: 4, 2010: 4}})
    assert "Ada · **-3.5**" in text(await world.slash(world.ada, "leaderboard", period="week"))
    assert "Week of 14 Dec 2026: **-3.5** · No. 1 of 2" in await stats(world)
    assert "average **3.57**" in await stats(world)
    assert "with a loss as 7. The boards differ. Golf" in await stats(world)
    assert "Week of 14 Dec 2026: Ada **-3.5** · Bo **+15**" in text(
        await world.slash(world.ada, "compare", player=world.bo)
    )


async def test_stats_tell_a_few_milestones(world):
    await world.seed({world.ada: dict.fromkeys(range(TODAY - 101, TODAY + 1), 4) | {2000: 1, 2005: 1}})
    assert "Got it in one ×2 since 10 Dec 2026\n🎂 100th game on 19 Dec 2026" in await stats(world)


async def test_someone_with_no_results_is_offered_a_name_like_theirs(world):
    await world.seed({"ada": {TODAY: 3}})
    offered = await world.slash(world.ada, "stats")
    await world.ada.click(offered.response, label="Claim ada")
    assert "1 game" in await stats(world)


async def test_stats_count_a_feat_that_only_the_grid_tells(world):
    grids = {1280: "yyyy/pppp/gggg/bbbb", 1281: "pppp/yyyy/gggg/bbbb", 1282: "pppp/bbbb/gggg/yyyy"}
    results = [Result("connections", GAMES["connections"].day(n), 0, grid=grid) for n, grid in grids.items()]
    await world.record([(Person(world.ada.id, "Ada"), Share(result, Source.CSV)) for result in results])
    assert "Got purple first ×2 since 13 Dec 2026" in await stats(world)
