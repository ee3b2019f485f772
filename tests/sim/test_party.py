"""Several players: never in each other's way, and never far apart."""

from game.sim.buttons import LEFT, RIGHT
from game.sim.feel import Feel
from game.sim.party import begin, join, leave
from game.sim.step import step
from game.sim.together.bubbles import FURTHEST_X
from game.sim.world import ALONE
from tests.sim.build import GROUND, floor, history, level, play, playback, toy

FLAT = level(floor(), toy("goal", 3900, GROUND))
PIT = level(floor(0, 600), floor(1000), toy("goal", 3900, GROUND))


def test_players_pass_through_each_other():
    together = history(FLAT, "feel standard gentle; 30 right jump | right; 60 left | jump")
    alone = history(FLAT, "30 right jump; 60 left")
    assert [me._replace(company=ALONE) for me, _ in together] == [me for me, _ in alone]


def test_whoever_falls_behind_floats_to_the_other():
    for runner, idler, held in ((1, 2, "right |"), (2, 1, "| right")):
        caught_up = f"expect player {idler} pop == 1; expect player {runner} bubble == 0"
        play(
            FLAT, f"feel standard standard; 230 {held}; {caught_up}; expect player {idler} x > 1600"
        )


def test_two_who_run_apart_are_never_further_apart_than_the_camera_can_show():
    run = playback(level(floor(), start=(2000, GROUND)), "feel gentle sharp; 280 left | right")
    while not run.done:
        run.advance()
        first, second = run.world.players
        assert first.away or second.away or abs(first.x - second.x) <= FURTHEST_X
    assert run.count("bubble")


def test_a_hurt_player_is_back_beside_the_other_within_30_ticks():
    fall = "feel standard standard; 10 right | right; 80 right |; expect player 1 hurt == 1"
    run = play(PIT, f"{fall}; 29; expect player 1 respawn == 1; expect grounded == true")
    assert run.world.players[0][:2] == run.world.players[1][:2]


def test_when_both_are_hurt_both_return_to_the_start():
    script = "feel standard standard; 10 right; 80 right | right; 12 | right; 40"
    play(PIT, f"{script}; expect respawn == 2; expect player 1 x == 200; expect player 2 x == 200")


def test_either_finishing_finishes_for_both():
    near = level(floor(), toy("goal", 600, GROUND))
    play(near, "feel gentle sharp; 60 | right; expect goal == 1; 30 right; expect x == 200")


def test_a_guest_arrives_beside_the_host_and_keeps_their_robot_when_the_host_leaves():
    run = play(FLAT, "60 right; 30; join gentle; 30; expect player 2 grounded == true; leave 1; 5")
    assert [(p.seat, f.name) for p, f in zip(run.world.players, run.feels, strict=True)] == [
        (1, "gentle")
    ]
    assert run.world.players[0].x > 60000


def test_a_player_left_alone_in_a_bubble_respawns():
    play(
        FLAT, "60 right; join gentle; 2; leave 1; 30; expect respawn == 1; expect grounded == true"
    )


def test_one_players_restart_does_not_undo_the_others_progress():
    script = "feel standard standard; 100 right; 30; 50 | restart"
    play(FLAT, f"{script}; expect restart == 1; expect x > 900; expect player 2 x > 900")


def test_going_back_to_the_checkpoint_ignores_gentles_safe_footing():
    flagged = level(floor(), toy("checkpoint", 500, GROUND))
    play(flagged, "feel gentle; 120 right; respawn; 1; expect x == 500; expect vx == 0")


def played_by(players, buttons, ticks, world=None):
    world, told = world or begin(PIT, players), []
    for _ in range(ticks):
        world, events = step(PIT, [Feel()] * players, world, buttons)
        told += [(event.kind, event.player) for event in events]
    return world, told


def test_the_rules_bring_back_one_of_four_players_to_the_nearest_partner():
    world, _ = played_by(4, [0, LEFT, RIGHT, RIGHT], 30)
    world, told = played_by(4, [0, 0, 0, RIGHT], 85, world)
    assert [player for kind, player in told if kind in ("hurt", "respawn")] == [3, 3]
    assert abs(world.players[3].x - world.players[2].x) < abs(world.players[3].x - 200_00)


def test_a_newcomer_takes_the_first_free_seat():
    world = join(join(leave(begin(PIT, 3), 1)))
    assert [player.seat for player in world.players] == [0, 2, 1, 3]
