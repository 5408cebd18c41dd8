"""What the tests of the readers have in common."""

import json
from datetime import UTC, date, datetime
from typing import Any

from tests.cases import CASES_FOLDER

DAY = date(2026, 12, 20)
NOON = datetime(2026, 12, 20, 12, tzinfo=UTC)


def cases(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (CASES_FOLDER / f"{name}.jsonl").read_bytes().splitlines()]
