"""A whole campaign of one-second levels, so that no test of the menus hangs on a real layout."""

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="32" height="17" tilewidth="56" tileheight="56">
 <properties><property name="title" value="{title}"/></properties>
 <objectgroup id="1" name="things">
  <object id="1" type="solid" x="0" y="784" width="1792" height="168"/>
  <object id="2" type="start" x="200" y="784"><point/></object>
  <object id="3" type="gem" x="340" y="700"><point/></object>
  <object id="4" type="star" x="420" y="700"><point/></object>
  <object id="5" type="star" x="1400" y="100"><point/></object>
  <object id="6" type="star" x="1500" y="100"><point/></object>
  <object id="7" type="goal" x="700" y="784"><point/></object>
 </objectgroup>
</map>
"""
PROOF = """leeway-replay 1
level ../../{name}.tmx
feel {feel}
4 right
2 right jump
56 right
expect goal == 1
"""


FOUR_ROOMS = [
    f"{room}-{number}"
    for room in ("playroom", "kitchen", "greenhouse", "attic")
    for number in "12345"
]
"""The first release's campaign."""
SIX_ROOMS = [
    f"{room}-{level}"
    for room in ("playroom", "kitchen", "bathroom", "cellar", "greenhouse", "attic")
    for level in (*("123645" if f"{room}-1" in FOUR_ROOMS else "123456"), "finale", "challenge")
]


def build(folder, names=FOUR_ROOMS):
    """Write maps and their proofs, and return the maps in playing order."""
    levels = []
    for name in names:
        proofs = folder / "proofs" / name
        proofs.mkdir(parents=True)
        for feel in ("gentle", "standard"):
            proof = PROOF.format(name=name, feel=feel)
            (proofs / f"{feel}.replay").write_text(proof, encoding="utf-8")
        levels.append(folder / f"{name}.tmx")
        levels[-1].write_text(MAP.format(title=name.title()), encoding="utf-8")
    return levels
