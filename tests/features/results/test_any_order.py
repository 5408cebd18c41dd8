"""Members do whatever they can, in a seeded random order, through the real bot.

After every step the boards and the ticks must match a plain model, and nothing that a member did may have changed
another member's results. At the end an admin frees every name, and each must have all that was imported for it.
"""

import random
from dataclasses import dataclass

import pytest

from bot.games import WORDLE
from tests.world import TODAY, share

PUZZLES = (TODAY - 1, TODAY)
NAMES = ("Mum", "Ada Quill", "Bo")  # Nobody's, like a member's, and a member's namesake.
FILE = "file"
STEPS = 100


@dataclass(eq=False)
class Paste:
    member: object
    message: object
    puzzle: int
    guesses: int


class Club:
    """Each step acts on the bot and on the model, which is the rest of this object's state."""

    def __init__(self, world, seed):
        self.world, self.rng = world, random.Random(seed)
        self.members = [world.ada, world.bo, world.member("Cy")]
        self.messages = []  # All that are still in the channel.
        self.pastes = []  # Those that the bot holds, in the order that it got them.
        self.imports = []  # Each one's report, and its scores by name and puzzle.
        self.removals = []  # Each one's member, puzzle, origins and Undo button.
        self.claims, self.hidden, self.opted_out = {}, set(), set()
        self.kept_out = {}  # Each hidden name, and who has stayed opted out since it went with their data.
        self.offers = {}  # The reply with a Replace button, by the paste that it answers.

    # The model

    def is_removed(self, member, puzzle, origin):
        return any((who, which) == (member, puzzle) and origin in origins for who, which, origins, _ in self.removals)

    def shown(self, paste):
        return paste in self.pastes and not self.is_removed(paste.member, paste.puzzle, paste.message.id)

    def imported(self, names, puzzle):
        found = (n for _, scores in self.imports for (name, at), n in scores.items() if name in names and at == puzzle)
        return next(found, None)

    def result(self, member, puzzle):
        for paste in self.pastes:
            if (paste.member, paste.puzzle) == (member, puzzle) and self.shown(paste):
                return paste.guesses
        claimed = [name for name, claimer in self.claims.items() if claimer is member]
        return None if self.is_removed(member, puzzle, FILE) else self.imported(claimed, puzzle)

    def board(self):
        free = [name for name in NAMES if name not in self.claims and name not in self.hidden]
        board = {(member.id, puzzle): self.result(member, puzzle) for member in self.members for puzzle in PUZZLES}
        board |= {(name, puzzle): self.imported([name], puzzle) for name in free for puzzle in PUZZLES}
        return {slot: guesses for slot, guesses in board.items() if guesses}

    def counts(self, paste):
        return self.shown(paste) and paste.guesses == self.result(paste.member, paste.puzzle)

    def hide_all(self, member, puzzle, undo, but_guesses=None):
        others = [one for one in self.pastes if (one.member, one.puzzle) == (member, puzzle)]
        origins = {one.message.id for one in others if one.guesses != but_guesses}
        self.removals.append((member, puzzle, {FILE, *origins}, undo))

    # What any member can do

    async def paste(self, member):
        puzzle, guesses = self.rng.choice(PUZZLES), self.rng.randint(2, 4)
        paste = Paste(member, await member.send(self.world.channel, share(guesses, puzzle)), puzzle, guesses)
        self.messages.append(paste)
        if member not in self.opted_out:
            self.pastes.append(paste)
            if not self.counts(paste):
                self.offers[paste] = self.world.said()[-1]

    async def edit(self, member):
        if paste := self.pick(one for one in self.pastes if one.member is member):
            puzzle, paste.guesses = self.rng.choice(PUZZLES), self.rng.randint(2, 4)
            await member.edit(paste.message, share(paste.guesses, puzzle))
            if puzzle != paste.puzzle:
                paste.puzzle = puzzle
                self.pastes.append(self.pastes.pop(self.pastes.index(paste)))

    async def delete(self, member):
        if paste := self.pick(one for one in self.messages if one.member is member):
            await member.delete(paste.message)
            self.messages.remove(paste)
            self.pastes = [one for one in self.pastes if one is not paste]

    async def replace(self, member):
        """Anyone may press anyone's button."""
        if paste := self.pick(self.offers):
            pressed = await member.click(self.offers[paste], label="Replace it with this one")
            if member is paste.member and self.shown(paste):
                del self.offers[paste]
                if not self.counts(paste):
                    self.hide_all(member, paste.puzzle, pressed.response, but_guesses=paste.guesses)

    async def remove(self, member):
        puzzle = self.rng.choice(PUZZLES)
        reply = await self.world.slash(member, "results remove", puzzle=str(puzzle))
        if self.result(member, puzzle):
            self.hide_all(member, puzzle, reply.response)

    async def undo(self, member):
        if removal := self.pick(one for one in self.removals if one[0] is member):
            await member.click(removal[-1], label="Undo")
            self.removals = [one for one in self.removals if one is not removal]

    async def claim(self, member):
        name = self.rng.choice(NAMES)
        await self.world.slash(member, "results claim", name=name)
        if member not in self.opted_out and name not in self.hidden:
            self.claims.setdefault(name, member)

    async def unclaim(self, member, name=None):
        name = name or self.rng.choice(NAMES)
        await self.world.slash(member, "results unclaim", name=name)
        if member is self.world.admin:
            self.hidden.discard(name)
            self.kept_out.pop(name, None)
        if member is self.world.admin or self.claims.get(name) is member:
            self.claims.pop(name, None)

    async def forget(self, member):
        question, hidden_before = await self.world.slash(member, "results forget"), set(self.hidden)
        menu = question.response.components[0]["components"][0]
        if "options" in menu and self.rng.random() < 0.5:
            [option] = menu["options"]
            question = await member.select(question.response, [option["value"]], custom_id=menu["custom_id"])
            self.hidden.add(option["label"].partition(" · ")[0])
        await member.click(question.response, label="Delete my data")
        self.opted_out.add(member)
        self.hidden |= {name for name, claimer in self.claims.items() if claimer is member}
        self.kept_out |= dict.fromkeys(self.hidden - hidden_before - {"Bo"}, member)  # A member also goes by Bo.
        self.claims = {name: claimer for name, claimer in self.claims.items() if claimer is not member}
        self.pastes = [paste for paste in self.pastes if paste.member is not member]
        self.removals = [removal for removal in self.removals if removal[0] is not member]

    async def rejoin(self, member):
        await self.world.slash(member, "results rejoin")
        self.opted_out.discard(member)
        self.kept_out = {name: who for name, who in self.kept_out.items() if who is not member}

    # What only an admin can do

    async def import_file(self, admin):
        names = [name for name in NAMES if name not in self.hidden or name in self.kept_out]
        slots = self.rng.sample([(name, puzzle) for name in names for puzzle in PUZZLES], min(3, len(names) * 2))
        scores = {slot: self.rng.randint(2, 4) for slot in slots}
        lines = [f"12/21/26, 7:05 AM - {name}: {share(n, puzzle)}" for (name, puzzle), n in scores.items()]
        await self.world.slash(admin, "results import", file=("chat.txt", "\n".join(lines).encode()))
        if stored := {slot: n for slot, n in scores.items() if slot[0] not in self.hidden}:
            self.imports.append((await self.world.slash(admin, "results unimport"), stored))

    async def unimport(self, admin):
        if chosen := self.pick(self.imports):
            await admin.click(chosen[0].response, label="Take it back")
            self.imports = [one for one in self.imports if one is not chosen]

    async def import_channel(self, admin):
        await self.world.slash(admin, "results import")

    async def restart(self, _):
        await self.world.restart()

    def pick(self, items):
        items = list(items)
        return self.rng.choice(items) if items else None

    def next_step(self):
        if self.rng.random() < 0.2:
            steps = [self.import_file, self.import_file, self.unimport, self.unclaim, self.import_channel, self.restart]
            return self.rng.choice(steps), self.world.admin
        often = [self.paste, self.paste, self.edit, self.claim, self.remove, self.replace, self.undo, self.rejoin]
        return self.rng.choice([*often, *often, self.delete, self.unclaim, self.forget]), self.rng.choice(self.members)


async def board(world):
    days = {puzzle: await world.store.results.on(world.guild.id, WORDLE, WORDLE.day(puzzle)) for puzzle in PUZZLES}
    slots = [((r.person.user_id or r.person.name, puzzle), r.result.score) for puzzle in days for r in days[puzzle]]
    assert len(dict(slots)) == len(slots)
    return dict(slots)


def of_other_members(results, actor):
    return {(who, puzzle): n for (who, puzzle), n in results.items() if who not in (actor.id, *NAMES)}


@pytest.mark.parametrize("seed", range(2))
async def test_no_member_loses_another_s_result_and_the_ticks_match_what_stands(world, seed):
    await world.seed({name: {1000: 3} for name in NAMES})
    club, before = Club(world, seed), {}
    for number in range(STEPS):
        step, actor = club.next_step()
        await step(actor)
        after, story = await board(world), f"step {number}: {actor.name} did {step.__name__}"
        assert after == club.board(), story
        if actor is not world.admin:
            assert of_other_members(after, actor) == of_other_members(before, actor), story
        ticked = {message.id for message in world.channel.history() if message.reactions}
        assert ticked == {paste.message.id for paste in club.messages if club.counts(paste)}, story
        before = after

    for name in NAMES:
        await club.unclaim(world.admin, name)
    after = await board(world)
    for name in NAMES:
        assert [after.get((name, puzzle)) for puzzle in PUZZLES] == [club.imported([name], one) for one in PUZZLES]
    assert await world.scores(1000) == dict.fromkeys(NAMES, 3)
