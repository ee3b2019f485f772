"""Tests the tests: `python -m tests.mutants`, then any words of the mutants' names to run.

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
    "a boss is hit while it leaps": ("toys/fight", " or now.clock() < fight.ready", ""),
    "a boss forgets its hits on gentle": ("toys/boss", "not fight.hits or", "True or"),
    "a boss keeps its hits for a retry": ("toys/boss", " or tick.is_retry(tick.checkpoint)", ""),
    "a shot harms during its warning": ("toys/shot", " and flown >= 0", ""),
    "coyote time is a plain bool": ("player/windows", "robot.coyote -= 1", "pass"),
    "coyote time is a tick short": ("player/windows", "feel.coyote_ticks + 1", "feel.coyote_ticks"),
    "coyote time is a tick long": ("player/windows", "coyote_ticks + 1", "coyote_ticks + 2"),
    "the buffer is a tick short": ("player/windows", "feel.buffer_ticks + 1", "feel.buffer_ticks"),
    "the buffer is a tick long": ("player/windows", ".buffer_ticks + 1", ".buffer_ticks + 2"),
    "the grab buffer is a tick short": (
        "player/windows",
        "grab_buffer_ticks + 1",
        "grab_buffer_ticks",
    ),
    "the grab buffer is a tick long": (
        "player/windows",
        "grab_buffer_ticks + 1",
        "grab_buffer_ticks + 2",
    ),
    "a jump leaves the buffer open": ("player/windows", "    robot.buffer = 0\n", ""),
    "a launch leaves coyote time open": (
        "player/robot",
        "self.coyote = self.lifted = self.drop = 0\n        self.lent",
        "self.lifted = self.drop = 0\n        self.lent",
    ),
    "held is mistaken for pressed": ("step", "held & ~players[robot.index].held", "held"),
    "squeezes of restart add up": (
        "player/windows",
        "RESTART else 0",
        "RESTART else robot.restart",
    ),
    "restart fires for as long as it is held": (
        "player/windows",
        "restart == feel",
        "restart >= feel",
    ),
    "the drop is counted in the air": (
        "player/windows",
        "elif robot.on != AIR:",
        "elif robot.drop >= 0:",
    ),
    "the drop count survives a fall": (
        "player/windows",
        "elif robot.drop != DROPPING:",
        "elif False:",
    ),
    "a drop leaves coyote time open": ("player/windows", "            robot.coyote = 0\n", ""),
    "dropping outlasts a pull": ("player/modes/pulled", "    robot.drop = 0\n", ""),
    "every rise is cut short": ("player/modes/normal", "robot.rise == JUMPED and not", "not"),
    "friction rounds down": (
        "player/modes/normal",
        "scale(robot.vx, feel.friction, UNIT)",
        "robot.vx * feel.friction // UNIT",
    ),
    "faster falling applies on the way up": (
        "player/modes/normal",
        "if robot.vy > 0:",
        "if robot.vy:",
    ),
    "a stopped platform lends for a tick too long": (
        "player/modes/normal",
        "age < feel.lend",
        "age <= feel.lend",
    ),
    "a sinking platform leaves its rider": (
        "player/modes/normal",
        "carry_y if carry_y > 0",
        "0 if carry_y > 0",
    ),
    "a lip of exactly pinch stops you": (
        "physics/sweep",
        "lifted <= feel.pinch",
        "lifted < feel.pinch",
    ),
    "a lift adds to the arc": ("physics/sweep", "body.lifted += lip", "pass"),
    "a lift needs no room": (
        "physics/sweep",
        " and is_clear(solids, stop, goal, y - lip, y - lip)",
        "",
    ),
    "a rising head is ducked": ("physics/sweep", "overhang + still_to_rise", "overhang"),
    "the whole head stops at a ceiling": ("physics/sweep", "feel.head_width // 2", "half"),
    "only the middle of the feet lands": (
        "physics/sweep",
        "stop and left < x < right:",
        "stop and left + half < x < right - half:",
    ),
    "a platform pushes into a ceiling": ("physics/sweep", "elif top < y0 and", "elif False and"),
    "harm comes before the stomp": ("player/contacts", "if stomped:", "if stomped and not harmed:"),
    "the harm box is square": ("player/contacts", "not feel.round_hazards or", "True or"),
    "the stomp box is only the art": ("player/contacts", "box, feel.stomp_margin)", "box)"),
    "a rising player stomps": ("player/contacts", "y > from_y or robot.vy > 0", "True"),
    "a bounce does not refill coyote time": (
        "player/contacts",
        "robot.coyote = feel.coyote_ticks + 1",
        "pass",
    ),
    "a pickup is only its art": ("toys/pickup", "box, feel.pickup_margin):", "box):"),
    "a block returns into a player": ("toys/crumble", " and not tick.is_occupied(self.box)", ""),
    "any key opens any door": ("toys/door", "tick.level.key_bits.get(self.lock, 0)", "-1"),
    "the cable does not stretch": (
        "player/cable",
        "stretched and not feel.cable_stretch",
        "stretched",
    ),
    "a grab is not spent": ("player/cable", "    robot.grab_buffer = 0\n", ""),
    "a respawn is slow": ("player/modes/away", "AWAY_TICKS = 24", "AWAY_TICKS = 30"),
    "a patrolled floor counts as safe": ("player/footing", "toy.harm_radius or ", ""),
    "the cable passes through solid toys": (
        "physics/space",
        "if toy.solid and toy.is_there",
        "if False and toy.is_there",
    ),
    "a robot judders at a belt's end": (
        "player/modes/normal",
        "        dx = 0\n",
        "        pass\n",
    ),
    "a run down steps is a flight": ("physics/sweep", "was_on < AIR and dy", "False and dy"),
    "feet are snapped down any step": ("physics/sweep", "top > lowest or ", ""),
    "feet are snapped down onto a toy": (
        "physics/sweep",
        "owner not in (FLOOR, SHELF)",
        "owner == AIR",
    ),
    "up's buffer is a tick short": ("player/windows", "up_buffer_ticks + 1", "up_buffer_ticks"),
    "up's buffer is a tick long": ("player/windows", "up_buffer_ticks + 1", "up_buffer_ticks + 2"),
    "up's coyote time is a tick short": ("player/modes/__init__", "if window > 1", "if window > 2"),
    "up's coyote time is a tick long": (
        "player/robot",
        "up_coyote_ticks + 1",
        "up_coyote_ticks + 2",
    ),
    "a ladder has no reach": ("player/modes/climb", "HALF_WIDTH + feel.catch_reach", "HALF_WIDTH"),
    "a warp has no reach": ("toys/warp", ", feel.catch_reach)", ")"),
    "a held up warps again": (
        "player/modes/__init__",
        "toy.climbable and robot.held",
        "robot.held",
    ),
    "a ladder's coyote time is a tick short": (
        "player/modes/climb",
        "coyote_ticks + 1",
        "coyote_ticks",
    ),
    "a ladder's coyote time is a tick long": (
        "player/modes/climb",
        "coyote_ticks + 1",
        "coyote_ticks + 2",
    ),
    "a ladder catches the jump from it": (
        "toys/ladder",
        "robot.ladder == index or",
        "robot.mode == CLIMB or",
    ),
    "a diagonal falls off a ladder": ("player/modes/climb", "way and not down", "way"),
    "the surface's coyote time is a tick short": (
        "player/modes/swim",
        "coyote_ticks + 1",
        "coyote_ticks or 1",
    ),
    "the surface's coyote time is a tick long": (
        "player/modes/swim",
        "coyote_ticks + 1",
        "coyote_ticks + 2",
    ),
    "a stroke eats the leap": (
        "player/modes/swim",
        "robot.vy = -feel.stroke_speed",
        "robot.buffer, robot.vy = 0, -feel.stroke_speed",
    ),
    "the surface has no reach": (
        "player/modes/swim",
        "if depth <= FLOATING + feel.surface_reach",
        "if depth <= FLOATING",
    ),
    "a wall's coyote time is a tick short": (
        "player/modes/wall",
        "gear.window > 1",
        "gear.window > 2",
    ),
    "a wall's coyote time is a tick long": (
        "player/modes/wall",
        "coyote_ticks + 1",
        "coyote_ticks + 2",
    ),
    "a wall's reach is too short": ("player/modes/wall", "wall_reach + 1", "wall_reach"),
    "holding toward the wall spoils its jump": ("player/modes/wall", "feel.wall_push_ticks", "0"),
    "a wall jump eats a buffered jump": (
        "player/modes/wall",
        " and not lands_in_time(robot, feel, max_fall)",
        "",
    ),
    "a landing is foreseen a tick too far": (
        "player/modes/forecast",
        "robot.buffer - 1",
        "robot.buffer",
    ),
    "a landing is foreseen a tick too little": (
        "player/modes/forecast",
        "robot.buffer - 1",
        "robot.buffer - 2",
    ),
    "a glide eats a buffered jump": ("player/modes/glide", " or _is_jump_due(robot, feel)", ""),
    "a glide is held a tick long": ("player/modes/glide", "let_go < feel", "let_go <= feel"),
    "a glide is held a tick short": ("player/modes/glide", "let_go < feel", "let_go + 1 < feel"),
    "a dash turns a tick too late": (
        "player/modes/dash",
        "age <= feel.dash_turn_ticks",
        "age <= feel.dash_turn_ticks + 1",
    ),
    "a dash turns a tick too little": ("player/modes/dash", "age <= feel", "age < feel"),
    "a dash eats a buffered grab": ("player/modes/dash", " or grabs_in_time(robot, feel)", ""),
    "a grab is foreseen a tick too far": (
        "player/modes/forecast",
        "grab_buffer - 1",
        "grab_buffer",
    ),
    "a grab is foreseen a tick too little": (
        "player/modes/forecast",
        "grab_buffer - 1",
        "grab_buffer - 2",
    ),
    "a dash eats a jump": ("player/modes/dash", "robot.buffer += 1", "pass"),
    "a dash does not pop": ("player/modes/dash", "move(_popping(feel)", "move(feel"),
    "a stomp does not rewind": ("player/contacts", "    robot.rewind()\n", ""),
    "harm takes back an attachment": ("player/modes/away", "    robot.wear(robot.safe_kit)\n", ""),
    "a run downhill is a flight": (
        "physics/slopes",
        "lowest + _steepest_climb(dx), left_slope",
        "0, left_slope",
    ),
    "a steep slope is floor": ("slope", "50 * rise > 51 * run", "False"),
    "a crusher spares nobody": ("player/pressure", "else feel.squeeze", "else 0"),
    "a gate shuts on a robot": ("toys/gate", "index not in now.states and ", ""),
    "a gate shuts unannounced": ("toys/gate", "channel.since + WARNING_TICKS", "channel.since"),
    "a channel's clock never stops": (
        "channels",
        "if self.on else self.run",
        "if self.since > 0 else 0",
    ),
    "a crate skips a hole": ("toys/crate", "return edge - x", "return dx"),
    "a crate pins a robot down": ("toys/crate", " or me.mild >= _HEAD_TICKS", ""),
    "an enemy's warning is short": ("toys/hunter", "WARN_TICKS = 36", "WARN_TICKS = 29"),
    "an enemy sees through walls": ("toys/hunter", "if aim and tick", "if aim or tick"),
    "the leader is whoever is nearest the goal": (
        "together/leader",
        "2 * (headway.depth",
        "0 * (headway.depth",
    ),
    "old ground counts as headway": (
        "together/leader",
        "tick.trodden.changed(square, depth)",
        "Table()",
    ),
    "a put-down pad can lead": ("together/leader", "_OUT_OF_IT = 10**6", "_OUT_OF_IT = 0"),
    "a key leaves the way back as old ground": (
        "together/leader",
        "and toys[e.toy].redirects]",
        "and False]",
    ),
    "a passenger drags their helper": ("together/leader", "(was_helped or ahead", "(ahead"),
    "a safe player follows a falling one": (
        "together/bubbles",
        "if _is_falling(leader):",
        "if False:",
    ),
    "a bubble opens anywhere": ("together/bubbles", " and _is_safe(partner)", ""),
    "one player's fall sends all back": ("together/bubbles", "if havens and stranded", "if False"),
    "shoulders need no offer": ("together/carrying", " and who.held & UP and", " and"),
    "a busy robot boards": ("together/carrying", "beside and not robot.held and", "beside and"),
    "boarding is a tick early": ("together/carrying", "BOARD_TICKS = 30", "BOARD_TICKS = 29"),
    "a rider can be hurt": ("step", "robot.away or robot.mode == RIDE", "robot.away"),
    "a rider does not duck": ("together/carrying", ".fits(x, y):", ".fits(x, carrier.y):"),
    "a hoist is seen through walls": ("together/carrying", " and _sees(level, now, who, each)", ""),
    "a jump over the goal misses it": ("toys/goal", "JUST_OVER = 4", "JUST_OVER = 0"),
    "a jump over the goal forfeits its gems": (
        "toys/goal",
        "if not _is_treasure_ahead(robot, leap.way, box)",
        "if True",
    ),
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


def main(names):
    if broken := first_failure(None):
        sys.exit(f"{broken} fails without any mutant")
    survivors = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, killer in zip(names, pool.map(first_failure, names), strict=True):
            print(f"{name}: {killer or 'SURVIVED'}", flush=True)
            survivors += killer is None
    print(f"{len(names) - survivors} of {len(names)} mutants were caught")
    sys.exit(bool(survivors))


if __name__ == "__main__":
    main([name for name in MUTANTS if any(word in name for word in sys.argv[1:] or [""])])
