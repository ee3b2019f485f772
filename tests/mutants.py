"""Tests the tests: `python -m tests.mutants`.

Each mutant is a plausible wrong version of one rule. It is written into a copy of the real
source, and the simulation's tests must then fail.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[1]

# name: (file in game/sim, right text, wrong text)
MUTANTS = {
    "coyote time is a plain bool": ("forgiveness", "body.coyote -= 1", "pass"),
    "coyote time is a tick short": ("forgiveness", "feel.coyote_ticks + 1", "feel.coyote_ticks"),
    "coyote time is a tick long": ("forgiveness", "coyote_ticks + 1", "coyote_ticks + 2"),
    "the buffer is a tick short": ("forgiveness", "feel.buffer_ticks + 1", "feel.buffer_ticks"),
    "the buffer is a tick long": ("forgiveness", ".buffer_ticks + 1", ".buffer_ticks + 2"),
    "the grab buffer is a tick short": (
        "forgiveness",
        "grab_buffer_ticks + 1",
        "grab_buffer_ticks",
    ),
    "the grab buffer is a tick long": (
        "forgiveness",
        "grab_buffer_ticks + 1",
        "grab_buffer_ticks + 2",
    ),
    "a jump leaves the buffer open": ("movement", "    body.buffer = 0\n", ""),
    "a launch leaves coyote time open": ("movement", "body.coyote = body.lifted", "body.lifted"),
    "held is mistaken for pressed": ("step", "held & ~body.held", "held"),
    "squeezes of restart add up": ("forgiveness", "RESTART else 0", "RESTART else body.restart"),
    "restart fires for as long as it is held": (
        "forgiveness",
        "restart == feel",
        "restart >= feel",
    ),
    "the drop is counted in the air": (
        "forgiveness",
        "elif body.on != AIR:",
        "elif body.drop >= 0:",
    ),
    "the drop count survives a fall": ("forgiveness", "elif body.drop != DROPPING:", "elif False:"),
    "a drop leaves coyote time open": ("forgiveness", "            body.coyote = 0\n", ""),
    "dropping outlasts a pull": ("cable", "    body.drop = 0\n", ""),
    "every rise is cut short": ("movement", "body.rise == JUMPED and ", ""),
    "friction rounds down": (
        "movement",
        "scale(body.vx, feel.friction, UNIT)",
        "body.vx * feel.friction // UNIT",
    ),
    "faster falling applies on the way up": ("movement", "if body.vy > 0:", "if body.vy:"),
    "a stopped platform lends for a tick too long": (
        "movement",
        "age < feel.lend",
        "age <= feel.lend",
    ),
    "a sinking platform leaves its rider": (
        "movement",
        "carry_y if carry_y > 0",
        "0 if carry_y > 0",
    ),
    "a lip of exactly pinch stops you": (
        "collision",
        "lifted <= feel.pinch",
        "lifted < feel.pinch",
    ),
    "a lift adds to the arc": ("collision", "body.lifted += lip", "pass"),
    "a lift needs no room": (
        "collision",
        " and is_clear(solids, stop, goal, y - lip, y - lip)",
        "",
    ),
    "a rising head is ducked": ("collision", "overhang + still_to_rise", "overhang"),
    "the whole head stops at a ceiling": ("collision", "feel.head_width // 2", "HALF_WIDTH"),
    "only the middle of the feet lands": (
        "collision",
        "stop and left < x < right:",
        "stop and left + HALF_WIDTH < x < right - HALF_WIDTH:",
    ),
    "a platform pushes into a ceiling": ("collision", "elif top < y0 and", "elif False and"),
    "harm comes before the stomp": ("contacts", "if stomped:", "if stomped and not harmed:"),
    "the harm box is square": ("contacts", "not feel.round_hazards or", "True or"),
    "the stomp box is only the art": ("contacts", "box, feel.stomp_margin)", "box)"),
    "a rising player stomps": ("contacts", "y > from_y or body.vy > 0", "True"),
    "a bounce does not refill coyote time": (
        "contacts",
        "body.coyote = feel.coyote_ticks + 1",
        "pass",
    ),
    "a pickup is only its art": ("toys", "box, feel.pickup_margin):", "box):"),
    "a block returns into a player": ("toys", "if not any(touches", "if True or not any(touches"),
    "any key opens any door": ("toys", "turn.level.key_bits.get(door.lock, 0)", "-1"),
    "the cable does not stretch": ("cable", "stretched and not feel.cable_stretch", "stretched"),
    "a grab is not spent": ("cable", "    body.grab_buffer = 0\n", ""),
    "a respawn is slow": ("harm", "AWAY_TICKS = 24", "AWAY_TICKS = 30"),
    "a patrolled floor counts as safe": ("harm", "Hazard | Spring", "Spring"),
}


def mutated(name):
    """The file that a mutant changes, from the project's root, and its new text."""
    module, right, wrong = MUTANTS[name]
    file = Path("game", "sim", f"{module}.py")
    source = (ROOT / file).read_text(encoding="utf-8")
    if source.count(right) != 1:
        raise ValueError(f"{name}: {right!r} should occur exactly once in {file}")
    return file, source.replace(right, wrong)


def first_failure(name):
    """The first test that fails under a mutant, or with None, under the real source."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ("game", "assets/feels", "tests/sim", "tests/replays"):
            shutil.copytree(ROOT / part, copy / part)
        for part in ("pyproject.toml", "tests/__init__.py", "tests/conftest.py"):
            shutil.copy(ROOT / part, copy / part)
        if name:
            file, text = mutated(name)
            (copy / file).write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "pytest", "-xq", "-n0", "--tb=no", "-rf", "tests/sim"]
        command += ["--deselect", "tests/sim/test_properties.py"]
        result = subprocess.run(command, cwd=copy, capture_output=True, text=True, check=False)
    failed = [line.split()[1] for line in result.stdout.splitlines() if line.startswith("FAILED")]
    if result.returncode and not failed:
        raise RuntimeError(f"{name}: the tests did not run\n{result.stdout}{result.stderr}")
    return failed[0].split("::")[1] if failed else None


def main():
    if broken := first_failure(None):
        sys.exit(f"{broken} fails without any mutant")
    survivors = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, killer in zip(MUTANTS, pool.map(first_failure, MUTANTS), strict=True):
            print(f"{name}: {killer or 'SURVIVED'}", flush=True)
            survivors += killer is None
    print(f"{len(MUTANTS) - survivors} of {len(MUTANTS)} mutants were caught")
    sys.exit(bool(survivors))


if __name__ == "__main__":
    main()
