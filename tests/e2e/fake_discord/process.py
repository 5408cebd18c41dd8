"""A child Python that can reach nothing but the fake."""

import asyncio
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Self

PATIENCE = 90  # Seconds before anything is taken to have hung.
GUARD, ROOT = Path(__file__).parent / "guard", Path(__file__).parents[3]
_IS_GUARDED = "import sys; sys.exit(not getattr(sys.modules.get('sitecustomize'), 'REDIRECTED', False))"


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 - any condition will do, so there is no one event to wait for.
            await asyncio.sleep(0.01)


@cache
def _check_guard() -> None:
    """An interpreter with a sitecustomize of its own ahead of ours would reach the real Discord."""
    env = {"FAKE_DISCORD_URL": "http://127.0.0.1", "PYTHONPATH": str(GUARD)}
    subprocess.run([sys.executable, "-c", _IS_GUARDED], env=env, check=True)


class Process:
    def __init__(self, child: asyncio.subprocess.Process) -> None:
        self.pid = child.pid
        self.output = ""  # Both stdout and stderr.
        self._child, self._reader = child, asyncio.create_task(self._read(child))

    @classmethod
    async def spawn(
        cls,
        module: str,
        *arguments: str,
        url: str,
        cwd: Path,
        env: Mapping[str, str],
        terminal: int | None = None,
        checkout: Path = ROOT,
    ) -> Self:
        """With a `terminal`, a pty's file descriptor, it reads from that."""
        env = {**env, "FAKE_DISCORD_URL": url, "PYTHONPATH": f"{GUARD}:{checkout}", "PYTHONUNBUFFERED": "1"}
        await asyncio.to_thread(_check_guard)
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, *arguments),
            cwd=cwd,
            env=env,
            stdin=asyncio.subprocess.DEVNULL if terminal is None else terminal,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=terminal is not None,  # Or it would ask for a password on the developer's terminal.
        )
        return cls(child)

    @property
    def ended(self) -> bool:
        return self._reader.done()

    async def wait(self) -> int:
        """The exit code, once all of the output is in."""
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reader)
            return await self._child.wait()

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        if self._child.returncode is None and not self.ended:
            self._child.send_signal(how)
        return await self.wait()

    async def _read(self, child: asyncio.subprocess.Process) -> None:
        while child.stdout and (chunk := await child.stdout.read(1 << 16)):
            self.output += chunk.decode(errors="replace")
