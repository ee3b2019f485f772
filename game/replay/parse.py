"""Reads a replay's text. Every mistake is found here, before a tick is run."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError, suggest
from game.feels import load_feel, with_value
from game.files import read_text
from game.paths import check_reach, find_level, installed_pack
from game.replay import script
from game.replay.expect import COMPARISONS, FLAGS, HAPPENINGS, SUBJECTS
from game.replay.script import MOST_TICKS, REPLAY_VERSION, Instruction, Script
from game.sim.buttons import BY_NAME
from game.sim.feel import Feel
from game.sim.party import MOST_PLAYERS
from game.sim.units import UNIT, Point

MOST_BYTES = 128_000_000
MOST_LINES = 6_000_000
LONGEST_LINE = 10_000
DEEPEST_REPEAT = 20

_WORD = re.compile(r'"(?:[^"\\]|\\.)*"|#.*|\||[<>=!]+|[^\s|<>=!]+')
_MARGIN = re.compile(r"\s*(\+-|\+/-|±|\bwithin\b)\s*")
_COUNT = re.compile(r"[0-9]{1,18}")
_NUMBER = re.compile(r"[-+]?([0-9]{1,12}(\.[0-9]{0,12})?|\.[0-9]{1,12})")
_HEADER = f"leeway-replay {REPLAY_VERSION}"


def read_replay(path: Path) -> Script:
    return parse_replay(read_text(path, "replay", MOST_BYTES), path)


def parse_replay(text: str, path: Path) -> Script:
    """Read `text` as if it were the file at `path`, which its level and feels are relative to."""
    lines = split_lines(text)
    if len(lines) > MOST_LINES:
        raise InputError(path, f"a replay is limited to {MOST_LINES:,} lines", "Split it.")
    return _ScriptReader(path).read(lines)


def split_lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n", MOST_LINES)


class _Block(NamedTuple):
    """A `repeat` whose `end` has not come yet, and the reader's counts as it began."""

    line: int
    times: int
    ticks: int
    obeyed: int


class _ScriptReader:
    """Follows who is playing, and with what feel, from line to line."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.number = 0
        self.line = ""
        self.seen: set[str] = set()
        self.level: Path | None = None
        self.feels: tuple[Feel, ...] = (load_feel("standard"),)
        self.first_feels: tuple[Feel, ...] | None = None
        self.early_sets: list[list[str]] = []
        self.checkpoint: int | None = None
        self.spot: Point | None = None
        self.start: Point | None = None
        self.keys: tuple[str, ...] = ()
        self.object_id: int | None = None
        self.ticks = 0
        self.obeyed = 0
        """Lines, counting a repeated one each time."""
        self.blocks: list[_Block] = []
        self.holds: dict[str, script.Hold] = {}
        self.verbs: dict[str, Callable[[list[str]], Instruction | None]] = {
            "level": self._level,
            "feel": self._feel,
            "set": self._set,
            "expect": self._expect,
            "repeat": self._repeat,
            "end": self._end,
            "from": self._from,
            "start": self._start,
            "join": self._join,
            "leave": self._leave,
            "respawn": self._respawn,
            "tow": self._tow,
            "recorded": self._recorded,
            "level-digest": self._level_digest,
            "digest": self._digest,
        }

    def read(self, lines: list[str]) -> Script:
        instructions: list[Instruction | None] = []
        for number, line in enumerate(lines, 1):
            self.number, self.line = number, line
            self.obeyed += 1
            instruction = self.holds.get(line) or self._instruction()
            if isinstance(instruction, script.Hold):
                self.ticks += instruction.ticks
            if self.ticks > MOST_TICKS:
                limit = f"24 hours ({MOST_TICKS:,} ticks)"
                raise self._error(f"a replay is limited to {limit}", "Shorten it.")
            instructions.append(instruction)
        if self.blocks:
            self.number = self.blocks[-1].line
            raise self._error('this "repeat" never ends', 'Put "end" after its last line.')
        if not self.seen:
            raise InputError(self.path, "the replay is empty", f'Begin it with "{_HEADER}".')
        if self.level is None:
            raise InputError(self.path, "no level is named", 'Add a line such as "level gap.tmx".')
        feels = self.first_feels or self.feels
        return Script(
            self.path,
            self.level,
            feels,
            self.checkpoint,
            self.spot,
            self.ticks,
            instructions,
            self.keys,
            self.start,
            self.object_id,
        )

    def _instruction(self) -> Instruction | None:
        if len(self.line) > LONGEST_LINE:
            raise self._error(f"a line is limited to {LONGEST_LINE:,} characters", "Shorten it.")
        words = [word for word in _WORD.findall(self.line) if not word.startswith("#")]
        if not words:
            return None
        verb = words[0].lower()
        if not self.seen:
            self._version(verb, words[1:])
        elif verb[0] in "+-.0123456789":
            self.holds[self.line] = hold = self._hold(words)
            return hold
        elif self.blocks and verb in ("feel", "set", "join", "leave"):
            raise self._error(f'"{verb}" cannot be repeated', 'Move it outside the "repeat".')
        elif verb in self.verbs:
            instruction = self.verbs[verb](words[1:])
            self.seen.add(verb)
            return instruction
        elif verb in BY_NAME or verb == "until":
            mend = f'Write, say, "30 {" ".join(words)}".'
            raise self._error("the number of ticks is missing", mend)
        else:
            raise self._error(f'a line cannot begin with "{words[0]}"', suggest(verb, self.verbs))
        return None

    def _version(self, verb: str, words: list[str]) -> None:
        if verb != "leeway-replay" or len(words) != 1:
            raise self._error("this is not a Leeway replay", f'Begin it with "{_HEADER}".')
        if words[0] != str(REPLAY_VERSION):
            cause = f"this is a version {words[0]} replay, and this game reads {REPLAY_VERSION}"
            raise self._error(cause, "Update Leeway, or correct the version.")
        self.seen.add(verb)

    def _level(self, words: list[str]) -> None:
        self._once_at_the_top("level")
        self._need(bool(words), "level NAME")
        bare = re.split(r"\s#", self.line.split(None, 1)[-1])[0].strip()
        name = _name(words[0] if len(words) == 1 else bare)
        check_reach(installed_pack(self.path.parent), self.path.parent / name, self._where)
        try:
            self.level = find_level(name, self.path.parent)
        except InputError as error:
            raise self._error(f'level "{name}": {error.cause}', error.mend) from error

    def _from(self, words: list[str]) -> None:
        at_checkpoint = bool(words) and words[0].lower() == "checkpoint"
        self._once_at_the_top("from checkpoint" if at_checkpoint else "from X Y")
        if len(words) > 3 and words[2].lower() == "with":
            words, self.keys = words[:2], tuple(_name(word).lower() for word in words[3:])
        forms = "from checkpoint N", "from checkpoint N with gold", "from object ID", "from X Y"
        self._need(len(words) == 2, *forms)
        if at_checkpoint:
            self.checkpoint = self._count(words[1], "a checkpoint's number")
        elif words[0].lower() == "object":
            self.object_id = self._count(words[1], "an object's ID")
        else:
            self.spot = self._point(*words)

    def _start(self, words: list[str]) -> None:
        self._once_at_the_top("start")
        self._need(len(words) == 2, "start X Y")
        self.start = self._point(*words)

    def _recorded(self, words: list[str]) -> None:
        self._need(not words, "recorded")
        if self.seen & {"feel", "set"}:
            raise self._error('"recorded" comes too late', 'Put it before "feel" and "set".')

    def _feel(self, words: list[str]) -> Instruction | None:
        names = [word for word in words if word != "|"]
        self._need(1 <= len(names) <= MOST_PLAYERS, "feel NAME", "feel NAME NAME")
        if self.first_feels and len(names) != len(self.feels):
            cause = f"there are {len(self.feels)} playing, and {len(names)} feels are named"
            raise self._error(cause, 'Name one each; "join" and "leave" change who plays.')
        self.feels = tuple(self._load_feel(name) for name in names)
        early, self.early_sets = self.early_sets, []
        for each in [] if self.first_feels else early:
            self._apply(each)
        return self._retuned()

    def _set(self, words: list[str]) -> Instruction | None:
        self._need(len(words) >= 2, "set KEY VALUE", "set KEY VALUE | VALUE")
        if "feel" not in self.seen:
            self.early_sets.append(words)  # They hold for the feel that is about to be named.
        self._apply(words)
        return self._retuned()

    def _apply(self, words: list[str]) -> None:
        key, *values = (word for word in words if word not in ("|", "="))
        if len(values) == 1:
            values *= len(self.feels)
        self._need(len(values) == len(self.feels), "set KEY VALUE", "one value for each player")
        pairs = zip(self.feels, values, strict=True)
        self.feels = tuple(with_value(feel, key, value, self._where) for feel, value in pairs)

    def _retuned(self) -> Instruction | None:
        return script.Retune(self.feels) if self.first_feels else None

    def _join(self, words: list[str]) -> Instruction:
        self._need(len(words) == 1, "join FEEL")
        if len(self.feels) == MOST_PLAYERS:
            cause = f"{MOST_PLAYERS} are playing already"
            raise self._error(cause, 'Remove this line, or "leave" first.')
        self._begin()
        self.feels += (self._load_feel(words[0]),)
        self.holds.clear()
        return script.Join(self.feels[-1])

    def _leave(self, words: list[str]) -> Instruction:
        self._need(len(words) == 1, "leave PLAYER")
        player = self._player(words[0])
        if len(self.feels) == 1:
            raise self._error("the last player cannot leave", "Remove this line.")
        self._begin()
        self.feels = self.feels[:player] + self.feels[player + 1 :]
        self.holds.clear()
        return script.Leave(player)

    def _respawn(self, words: list[str]) -> Instruction:
        self._need(not words, "respawn")
        self._begin()
        return script.Respawn()

    def _tow(self, words: list[str]) -> Instruction:
        kind, *keys = [_name(word).lower() for word in (words[:1] + words[2:]) or [""]]
        whole = len(words) == 2 or (len(words) > 3 and keys[0] == "with")
        forms = "tow checkpoint N", "tow checkpoint N with gold", "tow goal 1"
        self._need(whole and kind in ("checkpoint", "goal"), *forms)
        self._begin()
        return script.Tow(kind, self._count(words[1], f"a {kind}'s number"), tuple(keys[1:]))

    def _hold(self, words: list[str]) -> script.Hold:
        self._begin()
        ticks = self._count(words[0], "a number of ticks")
        words, until = [word.lower() for word in words[1:]], None
        if "until" in words:
            at = words.index("until")
            words, until = words[:at], self._until(words[at + 1 :])
            self._need(ticks > 0, "600 right until land")
        buttons, player = [0] * len(self.feels), 0
        for word in words:
            if word == "|":
                player += 1
                if player == len(buttons):
                    mend = 'Name a feel for each player, as in "feel gentle standard".'
                    raise self._error(f"there is no player {player + 1}", mend)
            elif word in BY_NAME:
                buttons[player] |= BY_NAME[word]
            elif word != "none":
                raise self._error(f'there is no button "{word}"', suggest(word, BY_NAME))
        return script.Hold(ticks, tuple(buttons), until)

    def _until(self, words: list[str]) -> script.Expect | script.Awaited:
        player, rest = self._whose(words)
        if len(rest) > 1:
            return self._expect(words)
        self._need(bool(rest), "600 right until land", "600 right until x > 900")
        if rest[0] in HAPPENINGS:
            return script.Awaited(player, rest[0])
        if rest[0] in SUBJECTS:
            forms = 'Write "until x > 900" or "until grounded == true".'
            raise self._error(f'"{rest[0]}" needs something to be compared with', forms)
        raise self._error(f'there is no event "{rest[0]}"', suggest(rest[0], HAPPENINGS))

    def _repeat(self, words: list[str]) -> Instruction:
        self._need(len(words) == 1, "repeat 3")
        times = self._count(words[0], "a number of times")
        if not times:
            raise self._error("a block is played at least once", "Remove it, or raise the number.")
        if len(self.blocks) == DEEPEST_REPEAT:
            raise self._error(f"blocks are limited to {DEEPEST_REPEAT} deep", "Flatten them.")
        self._begin()
        self.blocks.append(_Block(self.number, times, self.ticks, self.obeyed))
        return script.Repeat(times)

    def _end(self, words: list[str]) -> Instruction:
        self._need([word.lower() for word in words] in ([], ["repeat"]), "end")
        if not self.blocks:
            raise self._error("there is no block to end", 'Begin one with "repeat 3".')
        block = self.blocks.pop()
        if self.ticks == block.ticks:
            raise self._error("no tick passes in this block", 'Add a line such as "30 right".')
        self.ticks += (self.ticks - block.ticks) * (block.times - 1)
        self.obeyed += (self.obeyed - block.obeyed) * (block.times - 1)
        if self.obeyed > MOST_LINES:
            cause = f"a replay is limited to {MOST_LINES:,} lines, counting each repeat"
            raise self._error(cause, "Repeat it less often.")
        return script.End()

    def _whose(self, words: list[str]) -> tuple[int | None, list[str]]:
        """The player whom the words begin by naming, if any, and the rest of them."""
        if len(words) > 2 and words[0] == "player":
            return self._player(words[1]), words[2:]
        return None, words

    def _expect(self, words: list[str]) -> script.Expect:
        player, words = self._whose(_MARGIN.sub(" +- ", " ".join(words).lower()).split())
        margin = Decimal(0)
        if len(words) == 5 and words[3] == "+-":
            words, margin = words[:3], abs(self._number(words[4]))
            self._need(words[1] in ("==", "!=") and words[0] not in FLAGS, "expect x == 400 +- 2")
        forms = "expect y < 784", "expect player 2 jump == 1", "expect x == 400 +- 2"
        self._need(len(words) == 3, *forms)
        subject, comparison, value = words
        if subject not in SUBJECTS:
            raise self._error(f'"{subject}" cannot be expected', suggest(subject, SUBJECTS))
        if comparison not in COMPARISONS:
            mend = f"Use one of: {' '.join(COMPARISONS)}"
            raise self._error(f'"{comparison}" is not a comparison', mend)
        if subject not in FLAGS:
            return script.Expect(player, subject, comparison, self._number(value), margin)
        self._need(value in ("true", "false"), f"expect {subject} == true", "== false")
        return script.Expect(player, subject, comparison, Decimal(value == "true"))

    def _level_digest(self, words: list[str]) -> Instruction:
        self._need(len(words) == 1, "level-digest HEX")
        return script.LevelDigest(words[0].lower())

    def _digest(self, words: list[str]) -> Instruction:
        self._need(len(words) == 2, "digest HEX MARKS")
        return script.Digest(words[0].lower(), words[1].lower())

    def _load_feel(self, word: str) -> Feel:
        if "recorded" in self.seen:
            return replace(Feel(), name=_name(word))
        try:
            return load_feel(_name(word), self.path.parent)
        except InputError as error:
            raise self._error(f"feel {error.where}: {error.cause}", error.mend) from error

    def _begin(self) -> None:
        """From here on, a change of feel happens during play."""
        self.first_feels = self.first_feels or self.feels

    def _once_at_the_top(self, verb: str) -> None:
        if verb in self.seen or self.first_feels:
            raise self._error(
                f'"{verb}" is given once, before the first tick', "Move or remove it."
            )
        self.seen.add(verb)

    def _player(self, word: str) -> int:
        number = self._count(word, "a player's number")
        if not 1 <= number <= len(self.feels):
            raise self._error(f"there is no player {number}", "Players are counted from 1.")
        return number - 1

    def _count(self, word: str, what: str) -> int:
        if not _COUNT.fullmatch(word):
            raise self._error(
                f'"{word}" is not {what}', "Use a whole number, of 18 digits at most."
            )
        return int(word)

    def _point(self, x: str, y: str) -> Point:
        return int(self._number(x) * UNIT), int(self._number(y) * UNIT)

    def _number(self, word: str) -> Decimal:
        if not _NUMBER.fullmatch(word := word.replace("−", "-")):
            raise self._error(f'"{word}" is not a number', "Write it like 784 or -20.5.")
        return Decimal(word)

    def _need(self, well_formed: bool, *forms: str) -> None:
        if not well_formed:
            mend = "Write " + " or ".join(f'"{form}"' for form in forms) + "."
            raise self._error(f'cannot read "{self.line.strip()}"', mend)

    def _error(self, cause: str, mend: str) -> InputError:
        return InputError(self._where, cause, mend)

    @property
    def _where(self) -> str:
        return f"{self.path}:{self.number}"


def _name(word: str) -> str:
    """A name or path, which may be in double quotes as in JSON. Either slash divides folders."""
    if word.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(word))
    return word.strip('"').replace("\\", "/")
