"""Opens every screen in each of the states that has words of its own, and pauses at each."""

from collections import Counter
from dataclasses import replace
from threading import Event

from assets.source.words import TEMPLATE, key_of, read
from game.app import destinations as to
from game.app.input.bindings import ACTIONS
from game.app.lab import marks
from game.app.lab.lanes import LANES
from game.app.lab.timeline import draw_note, draw_timeline
from game.app.lab.tuner import pages
from game.app.notices import Notices
from game.app.play.awards import EARNED, FOR_COMING
from game.app.play.hints import Hints
from game.app.scenes.find_my_feel import _verdict
from game.app.scenes.results import AIDS
from game.lab.explain import Note, in_ticks
from game.lab.stations import STATIONS
from game.paths import LEVELS, ROOMS
from game.prover.store import stored_route
from game.replay.scrubber import Failure
from game.tiled import load_map
from game.view import overlay
from game.view.ui.prompts import _NAMED_KEYS, key_cap, pad_button
from game.view.ui.text import put
from game.words import LANGUAGES, tr, tr_count, tr_in
from tests.app.scenes.menus.players import Keyboard, pass_levels
from tests.packs.building import packed, write_pack

NOTICES = {
    "game/app/app.py", "game/app/crash.py", "game/app/lab/files.py", "game/app/play/records.py",
    "game/app/play/reloader.py", "game/app/removal.py", "game/app/router.py",
    "game/app/saves/save_file.py", "game/app/scenes/install.py", "game/cli/download.py",
}  # fmt: skip
"""Where words are written only for a notice or for the system's own message box, which wrap."""


def messages():
    return [each for each in read(TEMPLATE) if each.id]


class _Sample(dict):
    def __missing__(self, name):
        units = tr_count("{count} unit", "{count} units", 55)
        return {"ticks": in_ticks(20), "units": units}.get(name, "20")


def said(message):
    """A message as it might be shown."""
    if message.pluralizable:
        return tr_count(*message.id, 55)
    context, english = key_of(message)
    return (tr_in(context, english) if context else tr(english)).format_map(_Sample())


def each_focus(game):
    menu = game.scene.menu
    for widget in {each.hint or each.name: each for each in menu.widgets if each.enabled}.values():
        menu.focus = widget
        yield


def _press(game, name):
    game.scene.menu.focus = game.scene.menu[name]
    game.app.go(game.scene.choose())


def _asked(game, *names):
    """The question, or the hold, that each of these buttons opens."""
    for name in names:
        _press(game, name)
        yield
        game.app.go(to.Back())


def _menus(game):
    app = game.app
    yield from each_focus(game)
    yield from _asked(game, "options", "help", "lab", "quit")
    app.saves._settings.writable, app.settings.music = False, 10
    yield from _asked(game, "quit")
    app.go(to.ToLanguages())
    yield from _asked(game, *(language.code for language in LANGUAGES))
    for place in (to.ToOptions(), to.ToLanguages(), to.ToControls()):
        app.go(place)
        yield from each_focus(game)
    yield from _asked(game, "reset")
    _press(game, "others")
    yield
    for scheme in ("left", "shared", "pad"):
        for action in ACTIONS[scheme]:
            app.go(to.ToRebind(scheme, action, 0))
            yield
            app.go(to.Back())
    app.go(to.ToRebind("left", "up", 1))
    game.press("a")
    yield
    app.go(to.ToTitle())
    app.go(to.ToProfiles())
    for slot, profile in enumerate(app.saves.profiles, 1):
        profile.visit("playroom-1").finished = True
        game.scene.refresh()
        yield from _asked(game, f"erase-{slot}")
        app.saves.erase(slot - 1)
        game.scene.refresh()
        yield from _asked(game, f"restore-{slot}")
        app.saves.profiles[slot - 1].visit("playroom-1").finished = True
        game.scene.refresh()
        yield from _asked(game, f"erase-{slot}", f"restore-{slot}")
        yield from each_focus(game)


def _house(game):
    app = game.app
    pass_levels(game, 99)
    for entry in app.campaign.levels:
        app.profile.visit(entry.key).stars = {0, 1, 2}
    app.profile.bought.add("hat/crown")
    app.go(to.ToHouse())
    yield from each_focus(game)
    for room in ROOMS:
        game.scene._go_in(room)
        game.scene.age += 100
        yield from each_focus(game)
    game.scene.back()
    game.scene.age += 100
    scene = game.scene
    for path in sorted(LEVELS.glob("*-*.tmx")):  # The narrowest place of a title.
        scene.menu.focus = card = scene._cards[0]
        card.entry = replace(card.entry, path=path)
        if not path.stem.startswith("lab"):
            yield
    app.go(to.ToWardrobe())
    yield from _asked(game, "give-back")
    for place in (to.ToToyShelf(), to.ToGallery()):
        app.go(place)
        yield


def _tree_house(game, folder):
    app, looked = game.app, Event()
    app.go(to.ToTreeHouse())
    yield
    app.preloader.worker.submit(looked.wait)
    try:
        game.drop(packed(write_pack(folder / "7", ["1.tmx"], title="7", author="8")))
        yield
    finally:
        looked.set()
    for _ in range(4):
        game.catch_up()
    yield from each_focus(game)
    yield from _asked(game, "remove")
    game.scene.cheering = True
    yield
    card = game.scene.menu.focus = game.scene._cards[0]
    card.preview.stale = True
    yield
    card.preview.stale, card.preview.fault = False, "9"
    yield
    (app.campaign.own_folder / "5").mkdir()
    (app.campaign.own_folder / "5" / "pack.toml").write_text("?")
    app.go(to.ToTreeHouse())
    yield
    _press(game, "own/5")
    yield lambda canvas: _notice(canvas, next(iter(app.notices)).splitlines()[0])
    app.notices.withdraw("level")


def _level(game):
    app = game.app
    app.go(to.ToLevel(app.campaign.levels[0]))
    session = game.scene.session
    yield lambda canvas: Hints(app.ui, for_maker=True).draw(canvas, ("show", "tow"))
    yield lambda canvas: overlay.draw_legend(canvas, [list(overlay.USUAL)])
    yield lambda canvas: overlay.draw_legend(canvas, [list(overlay.COLOURS)[len(overlay.USUAL) :]])
    for place in (to.ToShowMe(session), to.ToMakerPause()):
        app.go(place)
        yield
        app.go(to.BackToPlay())
    session.own_feels = lambda: ["1", "2"]
    session.add_player()
    app.go(to.ToPause(session))
    yield from each_focus(game)
    yield from _asked(game, "checkpoint", "restart", "map")
    session.remove_player(1)
    app.go(to.ToHelp(session))
    yield from each_focus(game)
    yield from _asked(game, "skip")
    app.go(to.BackToPlay())
    app.settings.aid_counts, app.profile.toys_seen = True, 0
    scene = Keyboard(game).finish_level()
    result, aids = scene.result, list(AIDS)
    for scene.opens_challenge in (True, False):
        yield
    scene.age = 999
    for changes in (
        {"previous_best": 6000, "is_best": False, "aids": Counter(aids[:12]), "towed": True},
        {"previous_best": 6000, "is_best": True, "aids": Counter(aids[12:]), "keep": print},
        {"medal_times": None, "aids": {}},
    ):
        scene.result = replace(result, **changes)
        scene.refresh()
        yield
    awards = [*EARNED.values(), *FOR_COMING]
    for first in range(0, len(awards), 4):
        scene.awards = dict(enumerate(awards[first : first + 4]))
        yield
    app.go(to.ToReplays([stored_route(load_map(app.campaign.levels[0].path), "standard")]))
    failure = Failure(path=None, line=9, tick=0, problem="1 > 2", world=None)
    game.scene._scrubber.failures[:] = [failure, failure._replace(tick=9)]
    for game.scene.paused in (False, True):
        yield


def _lab(game):
    app = game.app
    app.go(to.ToLab())
    scene = game.scene
    playground, now = scene.playground, scene.playground.run.now
    scene._browsing = True
    yield from each_focus(game)
    playground.paused, playground.slowing = True, 4
    playground.show_ghost = not playground.show_ghost
    scene._tune()
    scene._browsing = False
    for page in range(len(pages())):
        scene.tuner._turn(page)
        for widget in scene.tuner.widgets():
            scene.menu.focus = widget
            yield
    for number in range(len(STATIONS)):
        for off in (False, True):
            sign = marks._sign(number, off)
            yield lambda canvas, sign=sign: put(canvas, sign, (836, 0), "midtop")
    for lanes in LANES.values():
        yield lambda canvas, lanes=lanes: draw_timeline(canvas, (), lanes)
    for fell in (False, True):
        harm = type("Harm", (), {"place": (now.player.x, now.player.y), "fell": fell})
        playground.run.snapshots.append(now._replace(ghost=now.ghost._replace(harm=harm)))
        yield lambda canvas: marks.draw_ghost_marks(canvas, playground)
    scene.tuner.tune(replace(playground.run.feel, pinch=0))
    app.go(scene._leave())
    yield
    app.go(to.Back())
    app.go(to.ToFindMyFeel(playground, print))
    finding = game.scene
    finding._go_on()
    yield
    finding.attempt.task = "landing"
    for finding._verdict, finding._paused in ((_verdict(n), n > 0) for n in (-12, 0, 12)):
        yield
    app.go(to.ToAdvice({"ledge": [12] * 6, "landing": [-19] * 6}, now.feel, print, print))
    yield from each_focus(game)
    app.go(to.ToAdvice({"ledge": [1] * 6, "landing": [-1] * 6}, now.feel, print, print))
    yield
    app.go(to.ToLab(loaded=load_map(app.campaign.levels[0].path)))
    game.scene._browsing = True
    yield from each_focus(game)


def _notice(canvas, words):
    notices = Notices()
    notices.post(words)
    notices.draw(canvas)


def _loose_words():
    for message in messages():
        source, words = message.locations[0][0], said(message)
        if source in NOTICES:
            yield lambda canvas, words=words: _notice(canvas, words)
        elif source.startswith("game/lab/explain"):
            yield lambda canvas, words=words: draw_note(canvas, Note(words, "plain", ""), 519)
    for cap in (*map(key_cap, (*_NAMED_KEYS, "keypad 5")), pad_button("button 12")):
        yield lambda canvas, cap=cap: put(canvas, cap, (836, 470))


def tour(game, folder):
    """Yields what draws each stop."""
    parts = _menus(game), _house(game), _tree_house(game, folder), _level(game), _lab(game)
    for part in (*parts, _loose_words()):
        for stop in part:
            yield stop or (lambda canvas: _top(game, canvas))


def _top(game, canvas):
    game.scene.age = max(getattr(game.scene, "age", 0), 20)
    game.scene.draw(canvas, 1)
    game.app.notices.draw(canvas)
    for topic in list(game.app.notices._shown):
        game.app.notices.withdraw(topic)
