"""What a machine with no graphics card pays to fill a full HD screen."""

from statistics import median

from game.bench.figures import Figure, Setup
from game.bench.headless import headless_game
from game.bench.routes import route_for
from game.bench.timing import BlitTimer, timed

FULL_HD = 1920, 1080
FRAMES = 600


def measure(setup: Setup) -> list[Figure]:
    clock, drawing, showing = setup.frame_clock, [], []
    blit_timer = BlitTimer(clock)
    with headless_game() as game:
        game.app.window.resize(FULL_HD)
        game.enter(setup.levels[0])
        for tick, buttons in enumerate(route_for(setup.levels[0])[:FRAMES]):
            game.hold(buttons)
            drawing.append(timed(clock, game.frame))
            showing.append(timed(clock, game.app.window.present))
            if tick % 30 == 0:
                blit_timer.sample()
    return [
        Figure(
            key,
            what,
            median(times) * 1000,
            "ms",
            note=f"{median(times) / blit_timer.seconds:.1f} blits",
        )
        for key, what, times in (
            ("frame_1080p", "a frame in software at 1080p, median", drawing),
            ("present_1080p", "presenting in software at 1080p", showing),
        )
    ]
