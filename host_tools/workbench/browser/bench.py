"""The page's figures, each beside its budget, written into docs/web.md.

Chromium's own CPU throttling leaves workers at full speed, and the firmware runs in one. So the
processes that run pages and their workers are stopped for about nine milliseconds in every twelve, so
that a page runs for a quarter of the time at most. The browser's own processes, which here do a
graphics chip's work, are not.
"""

import argparse
import contextlib
import multiprocessing
import os
import random
import re
import signal
import statistics
import sys
import time
from collections.abc import Iterator
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from seatback import Match, games
from seatback_host.testing.matches import random_match, saves_for
from seatback_host.testing.player import Player
from seatback_host.web import site
from workbench import ROOT
from workbench.browser import chromium
from workbench.browser.phone import NO_HANDHELD, Phone

PAGE = ROOT / "docs/web.md"
_BLOCK = re.compile(r"(<!-- figures -->\n).*(<!-- end of figures -->)", re.DOTALL)
_SLOWER = 4
_AIM = 4.25  # a little more, since the slowing wanders
_PERIOD = 0.012  # seconds; in a shorter one, waking their threads takes much of the pages' share
_STARTS = 5
_TAP_MS = 50
_PRESSES = 30  # in each game
_POSITIONS = 7  # spread through a match
_TRIED = 3 * _POSITIONS  # on CPython, to find the two slowest
_LONGEST_MATCH = 300  # turns

# A loop watches the clock for two seconds. A jump of a millisecond or more is time that it was denied.
_SLOWING = """() => {
    const start = performance.now();
    let [last, running] = [start, 0];
    while (last < start + 2000) {
        const now = performance.now();
        if (now - last < 1) running += now - last;
        last = now;
    }
    return (last - start) / running;
}"""
# On the page: from the touch to the browser's frame that shows the answer.
_STOPWATCH = """
const touches = [];
window.delays = [];
addEventListener("pointerdown", (event) => event.target.closest(".cluster") && touches.push(event.timeStamp));
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            if (data.picture) requestAnimationFrame(() => (window.started ??= performance.now()));
            if (!data.answered) return;
            const answered = touches.splice(0);
            requestAnimationFrame(() => delays.push(...answered.map((at) => performance.now() - at)));
        });
    }
};
"""
# A bot thinks as it does in a match: a slice in each step of the firmware's loop.
_THINKER = """
from browser_board import Handheld
from seatback import Match
from seatback.engine.thought import advance
from seatback.ui.screen import Screen

class Thinker(Screen):
    thought = None

    def draw(self, canvas):
        pass

    def tick(self, now):
        if self.thought and advance(self.thought):
            self.thought = None
        return bool(self.thought)

thinker = Thinker()
handheld = Handheld("")
handheld.step(0)
handheld._shell.stack.reset(thinker)

def think(record):
    thinker.thought = Match.loads(record).think("hard", {})
"""
_TIME_THOUGHTS = """async ([script, records]) => {
    const { loadFirmware, Program } = await import("./board.js");
    const python = await loadFirmware();
    python.runPython(script);
    const handheld = new Program(python, python.globals.get("handheld"));
    const turn = new MessageChannel();
    const times = [];
    for (const record of records) {
        python.globals.get("think")(record);
        const start = performance.now();
        while (!handheld.step(0).rest) {
            await new Promise((next) => ((turn.port1.onmessage = next), turn.port2.postMessage(0)));
        }
        if (python.globals.get("thinker").thought) throw new Error("the bot crashed");
        times.push(performance.now() - start);
    }
    return times;
}"""


class Row(NamedTuple):
    what: str
    value: float
    most: float
    unit: str = "ms"

    def __str__(self) -> str:
        verdict = ", missed" if self.value > self.most else ""
        return (
            f"| {self.what} | {self.value:,.0f} {self.unit} | {self.most:,} {self.unit}{verdict} |"
        )


class Thumb(Phone):
    """Playwright's tap waits for a frame after its time is stamped, and a real touch does not."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._browser = page.context.new_cdp_session(page)

    def press(self, key: str) -> None:
        x, y = self.place(key)
        tap = {"x": x, "y": y, "duration": _TAP_MS, "gestureSourceType": "touch"}
        self._browser.send("Input.synthesizeTapGesture", tap)
        self.page.evaluate("answered")


def _signal_pages(zygote: int, number: int) -> None:
    for child in Path(f"/proc/{zygote}/task/{zygote}/children").read_text().split():
        with contextlib.suppress(ProcessLookupError):
            os.kill(int(child), number)


def _stutter(zygote: int, share: "Synchronized[float]") -> None:
    """Let the pages run for their share of the time, however late the sleeps end."""
    due = time.perf_counter()
    while True:
        before = time.perf_counter()
        _signal_pages(zygote, signal.SIGCONT)
        time.sleep(_PERIOD * share.value)
        _signal_pages(zygote, signal.SIGSTOP)
        due += (time.perf_counter() - before) / share.value
        time.sleep(max(due - time.perf_counter(), 0))


@contextlib.contextmanager
def slowed(browser: Browser) -> Iterator[list[float]]:
    """It gives how many times slower a page is at the start, and adds the same at the end."""
    zygote = chromium.zygote(browser)
    processes = multiprocessing.get_context("spawn")
    share = processes.Value("d", 1 / _SLOWER)
    stutter = processes.Process(target=_stutter, args=[zygote, share])
    stutter.start()
    time.sleep(2)  # for it to import this file
    try:
        share.value *= slowing(browser) / _AIM  # to make up for what waking takes
        slower = [slowing(browser)]
        yield slower
        slower.append(slowing(browser))
    finally:
        stutter.kill()
        stutter.join()
        _signal_pages(zygote, signal.SIGCONT)


@contextlib.contextmanager
def visit(browser: Browser, address: str) -> Iterator[Phone]:
    with browser.new_context(**chromium.PHONE) as context:
        context.add_init_script(_STOPWATCH)
        phone = Thumb(context.new_page())
        phone.open(address)
        yield phone


def slowing(browser: Browser) -> float:
    with browser.new_page() as page:
        return float(page.evaluate(_SLOWING))


def starts(browser: Browser, server: chromium.CountingServer) -> list[Row]:
    """From the first request to the first picture. The network is this computer's own."""
    first, later, sizes = [], [], []
    for _ in range(_STARTS):
        server.sent.clear()
        with visit(browser, server.address) as phone:
            phone.wait_for_offline()
            sizes.append(sum(server.sent))
            first.append(phone.page.evaluate("started"))
            phone.page.context.set_offline(True)
            phone.page.reload()
            phone.wait_until("window.started")
            later.append(phone.page.evaluate("started"))
    return [
        Row("the first download, with no compression by the host", max(sizes) / 1000, 2000, "KB"),
        Row(f"a first start, the median of {_STARTS}", statistics.median(first), 1500),
        Row(f"a later start, offline, the median of {_STARTS}", statistics.median(later), 1500),
    ]


def key_delays(phone: Phone, address: str, game_id: str) -> list[float]:
    """Of every touch in a match against `hard`: the d-pad, the pause menu, hints and moves."""
    match = random_match(game_id, games.about(game_id).heaviest, 1)
    rng = random.Random(1)
    phone.open(address, saves_for(match, len(match.log) // 3, "hard"))
    player = Player(phone)
    while len(delays := phone.page.evaluate("delays")) < _PRESSES:
        player.press(*rng.choices(("UP", "DOWN", "LEFT", "RIGHT"), k=6))
        player.nudge()
    return list(delays)


def positions(game_id: str) -> list[str]:
    """Records from all through a match that `easy` plays against itself, the slowest last."""
    match = Match(game_id, games.about(game_id).heaviest, 1)
    records: list[str] = []
    while match.turn is not None and len(records) < _LONGEST_MATCH:
        records.append(match.dumps())
        match.play(match.suggest("easy"))
    tried = [records[len(records) * index // _TRIED] for index in range(_TRIED)]
    return tried[:: _TRIED // _POSITIONS] + sorted(tried, key=cost_on_cpython)[-2:]


def cost_on_cpython(record: str) -> float:
    match = Match.loads(record)
    start = time.process_time()
    match.suggest("hard")
    return time.process_time() - start


def thinking_times(page: Page, address: str, records: list[str]) -> list[float]:
    page.goto(address + NO_HANDHELD)
    return list(page.evaluate(_TIME_THOUGHTS, [_THINKER, records]))


def percentile(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=20, method="inclusive")[-1]


def by_game(what: str, values: dict[str, float], most: int) -> list[Row]:
    """A row for the slowest game, and for each other that misses."""
    order = sorted(values, key=lambda game_id: -values[game_id])
    return [
        Row(f"{what}: {games.about(game_id).title}", values[game_id], most)
        for game_id in order
        if values[game_id] > most or game_id == order[0]
    ]


def measure(browser: Browser, game_ids: list[str]) -> tuple[str, list[Row]]:
    records = {game_id: positions(game_id) for game_id in game_ids}
    keys, medians, worsts = {}, {}, {}
    load = os.getloadavg()[0]
    with (
        chromium.serve(site.build()) as server,
        visit(browser, server.address) as phone,
        contextlib.ExitStack() as later,
    ):
        phone.wait_for_offline()
        phone.page.goto(server.address + NO_HANDHELD)
        slower = later.enter_context(slowed(browser))
        rows = starts(browser, server)
        print(f"Slowed {slower[0]:.1f} times.", *rows, sep="\n", flush=True)
        for game_id in game_ids:
            keys[game_id] = key_delays(phone, server.address, game_id)
            times = thinking_times(phone.page, server.address, records[game_id])
            medians[game_id], worsts[game_id] = statistics.median(times[:_POSITIONS]), max(times)
            load = max(load, os.getloadavg()[0])
            print(
                f"{game_id}: keys {percentile(keys[game_id]):.0f} ms;"
                f" hard {medians[game_id]:.0f} ms, and {worsts[game_id]:.0f} ms at worst",
                flush=True,
            )
    delays = [delay for each in keys.values() for delay in each]
    rows.append(
        Row(f"touch to frame, the 95th percentile of {len(delays)}", percentile(delays), 50)
    )
    rows += by_game("`hard`, median", medians, 1000) + by_game("`hard`, worst", worsts, 3000)
    setting = (
        f"Measured in headless Chromium {browser.version.split('.')[0]} on {os.cpu_count()} cores"
        f" of {os.uname().machine}, at a load average of up to {load:.1f}.\n"
        f"By the share of the time that it ran, a page was {slower[0]:.1f} times slower before the"
        f" measurements, and {slower[1]:.1f} times after."
    )
    return setting, rows


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m workbench.browser.bench")
    parser.add_argument("games", nargs="*", help="only these, and then the docs are left alone")
    named = parser.parse_args().games
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium.options()) as browser,
    ):
        setting, rows = measure(browser, named or games.by_order())
    table = "\n".join(
        [setting, "", "| what | measured | budget |", "|---|---:|---:|", *map(str, rows)]
    )
    print(table)
    if not named:
        PAGE.write_text(_BLOCK.sub(rf"\g<1>{table}\n\g<2>", PAGE.read_text("utf-8")), "utf-8")
    return int(any(row.value > row.most for row in rows))


if __name__ == "__main__":
    sys.exit(main())
