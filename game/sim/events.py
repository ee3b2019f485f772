"""Every kind of event: the robot's own, those that toys declare, and the aids."""

from game.sim.toys import TOYS

EVENTS = {
    "jump": "left the ground",
    "land": "touched down; amount is the speed of the fall",
    "bump": "hit a ceiling",
    "drop": "dropped through a shelf",
    "stomp": "bounced on an enemy",
    "hurt": "touched a hazard, or fell out of the level",
    "respawn": "is back after harm",
    "return": "a toy that was gone came back",
    "grab": "locked a target and threw the cable",
    "latch": "the cable caught its target",
    "miss": "the cable came back without arriving",
    "swim": "began to swim; amount is the speed of the fall",
    "stroke": "made a stroke under water",
    "cling": "began to slide down a wall",
    "wall_jump": "jumped off a wall",
    "glide": "began to glide",
    "dash": "began a dash",
    "rewind": "the winder is ready again",
    "bubble": "began to float to another player",
    "tow": 'the party set off for a checkpoint or the goal, by "take me there"',
    "pop": "left the bubble",
    "board": "got onto a partner's shoulders",
    "restart": "held restart long enough",
    **{kind: meaning for toy in TOYS for kind, meaning in toy.events},
}

AIDS = {
    "coyote": "a late jump worked; amount is the ticks late",
    "buffer": "an early jump worked; amount is the ticks early",
    "grab_buffer": "an early grab worked; amount is the ticks early",
    "lend": "a stopped platform lent its speed; amount is the ticks since it stopped",
    "lip": "was lifted onto a lip; amount is the nudge in y",
    "duck": "was ducked under an overhang; amount is the nudge in y",
    "step_down": "kept its feet on a small step down; amount is the nudge in y",
    "corner": "was slid round a corner; amount is the nudge in x",
    "stomp_first": "stomped an enemy that would have hurt, or been missed",
    "graze": "passed through a hazard's art unhurt",
    "pickup": "collected something without touching its art",
    "magnet": "a gem gave chase",
    "stretch": "the cable reached a target that had left its range",
    "up_buffer": "an early up worked; amount is the ticks early",
    "up_coyote": "a late up worked; amount is the ticks late",
    "reach": "used a ladder, a warp, a wall or the water's surface from a little way off",
    "squeeze": "was pushed clear of a solid that would have crushed; amount is the nudge",
    "glide_hold": "a glide went on through a slip of the button; amount is the ticks let go",
    "dash_turn": "a late direction turned a dash; amount is the ticks late",
}
"""The events that say an aid changed an outcome."""
