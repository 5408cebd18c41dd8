"""python -m tools.build.starters words|groups|answers|ordinary|habits"""

import typer

from tools.build.starters.answers import answers
from tools.build.starters.groups import groups
from tools.build.starters.habits import habits
from tools.build.starters.ordinary import ordinary
from tools.build.starters.words import words

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Rebuild a table of starters in data/wordle/.")
for command in (words, groups, answers, ordinary, habits):
    app.command()(command)

if __name__ == "__main__":
    app()
