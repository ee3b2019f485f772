"""Damages a file the ways that editors, disks and fingers do."""

import random

ODDITIES = [
    b"", b"\0", b"\xff", b"\n", b"\r", b" ", b"-1", b"0", b"1e999", b"nan", b"9" * 30, b'"', b"|",
    b"#", b"[", b"=", b"\\", "é²٣".encode(), b"../", b'"\\ud800"', b'"\\u0000"',
]  # fmt: skip


def damaged(sample, seed):
    dice, data = random.Random(seed), bytearray(sample)
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(data) + 1)
        other = dice.randrange(len(sample))
        patch = dice.choice([*ODDITIES, *[sample[other : other + dice.randint(1, 30)]] * 6])
        data[at : at + dice.choice([0, 0, 1, 3, 12])] = patch
    return bytes(data)
