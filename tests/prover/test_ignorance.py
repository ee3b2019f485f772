"""The prover knows no toy and no mode, so it proves levels with ones that it has never met."""

import ast
import random
from dataclasses import dataclass
from pathlib import Path

import pytest

import game.prover
from game.bench.sketch import sketch
from game.feels import load_feel
from game.replay import Run
from game.sim.buttons import GRAB, JUMP, LEFT, RIGHT
from game.sim.player.modes import MOVES
from game.sim.toy import Toy
from game.sim.toys import TOYS
from game.sim.units import TILE, Box, touches
from game.tiled.catalogue import class_of
from tests.prover.proving import checked

WORDING = ("findings.py", "outcome.py", "picture.py", "report.py", "replays.py", "store.py")
"""These put results into words, which include "star" and "checkpoint"."""


def test_the_search_imports_no_toy_or_mode_and_names_none():
    names = {toy.name for toy in TOYS} - {"goal", "checkpoint"} | set(MOVES)
    for path in Path(game.prover.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert not node.module.startswith(("game.sim.toys", "game.sim.player.modes")), path
                assert not {each.name.lower() for each in node.names} & set(MOVES), path
            elif isinstance(node, ast.Constant) and path.name not in WORDING:
                assert node.value not in names, path


@dataclass(frozen=True)
class Knocker(Toy):
    """A wall that gives way once it has been landed on three times. Its state is the count."""

    name = "knocker"
    about = "Gives way at the third knock"
    size = 224, 56
    solid = vanishes = True

    def touch(self, robot, feel, index):
        tick = robot.tick
        if touches(robot.x, robot.y, self.box, 1) and any(e.kind == "land" for e in tick.events):
            tick.keep(index, tick.states.get(index, 0) + 1)
            if tick.states[index] == 3:
                tick.remove(index)


HATCH = """
    .
    .
    .
    .
    .
    . S
    #####    ####
    .
    .
    .
    .
    .
    .  C       G
    #############
    """


def test_a_toy_of_ones_own_with_a_state_is_proved_with_no_word_to_the_prover():
    level = sketch(HATCH, Knocker(Box(5 * TILE, 6 * TILE, 9 * TILE, 7 * TILE)))
    outcome = checked(level)
    assert outcome.findings.flawless
    assert outcome.plays["checkpoint-1"].lead_in  # No key can stand for three knocks.
    assert sum(jump.button == "jump" for jump in outcome.plays[""].jumps) >= 3
    assert class_of(Knocker).name == "knocker"


def generated(seed):
    """Ground of uneven height, with gaps, and toys scattered on and over it."""
    dice, width = random.Random(seed), 44
    rows, top = [[" "] * width for _ in range(14)], 11
    for left in range(0, width, 4):
        is_end = left in (0, width - 4)
        top = min(max(top + dice.randint(-3, 3), 6), 13)
        cover = "#" if is_end else dice.choice("#####<>%- ")
        for y in range(top, 14 if cover == "#" else top + 1):
            rows[y][left : left + 4] = cover * 4
        on_it = dice.choice(["    ", " ^  ", " s  ", "w...", "x...", " F  ", "h..."])
        rows[top - 1][left : left + 4] = ("  G " if left else " S  ") if is_end else on_it
        if not is_end:
            over_it = dice.choice(["    ", " r  ", " p  ", "m...", "f...", "@...", "----", "####"])
            rows[top - dice.randint(4, 6)][left : left + 4] = over_it
    return sketch("\n".join("." + "".join(row)[1:] for row in rows))


def is_finished_at_random(level, seed):
    dice, feels = random.Random(seed), [load_feel("standard")]
    for _ in range(40):
        run = Run(level, feels)
        while run.ticks < 900 and not (run.world.finished or run.count("hurt")):
            held = dice.choice([RIGHT] * 4 + [LEFT, 0]) | dice.choice([0, JUMP, JUMP, GRAB])
            for _ in range(dice.randint(3, 30)):
                run.step([held])
        if run.world.finished and not run.count("hurt"):
            return True
    return False


@pytest.mark.slow
def test_whenever_a_random_player_finishes_a_generated_level_the_prover_does():
    finished = [seed for seed in range(16) if is_finished_at_random(generated(seed), seed)]
    assert len(finished) >= 6
    assert [seed for seed in finished if not checked(generated(seed)).findings.route] == []
