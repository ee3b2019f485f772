"""After the goal: the stars, the time and the medal, counted out one by one."""

from collections.abc import Callable
from functools import partial
from math import ceil, inf, pi, sin

import pygame

from game.app.campaign import Campaign, LevelEntry
from game.app.destinations import BackToPlay, Next, ToHouse, ToNextLevel
from game.app.menu_scene import DialogScene
from game.app.play.awards import awards_for
from game.app.play.result import LevelResult
from game.app.play.session import PlaySession
from game.app.preloader import Preloader
from game.app.reward_buttons import NewsButton, shelf_button, wardrobe_button
from game.app.reward_scene import RewardScene
from game.app.saves.profile import MEDALS
from game.app.toy_shelf import STARS_FOR, ToyShelf
from game.app.ui import Ui
from game.feels import SHIPPED_FEELS
from game.view.canvas import Canvas
from game.view.palette import CREAM, GOLD, LEAF, LILAC, MUTED, NIGHT, PLAYERS, WELL
from game.view.ui.meters import draw_meter
from game.view.ui.panels import draw_well, mix
from game.view.ui.pictures import draw_picture, shadow
from game.view.ui.shelf_toys import draw_toy
from game.view.ui.text import clock, draw_lines, draw_number, draw_text, put
from game.view.ui.widgets import Button, PromptButton
from game.words import lazy, tr

BEAT = 21
"""Ticks from one prize to the next."""
POP = 12
ADMIRE = 90
"""Ticks from the last prize to the buttons."""
MOST_STARS = 3
"""A level with more than this many shows them as a count."""

AIDS = {
    "coyote": lazy("Late jumps"),
    "buffer": lazy("Early jumps"),
    "grab_buffer": lazy("Early grabs"),
    "lend": lazy("Boosts kept"),
    "lip": lazy("Ledge lifts"),
    "duck": lazy("Ducks under"),
    "step_down": lazy("Steps down"),
    "corner": lazy("Corners slipped"),
    "stomp_first": lazy("Kind stomps"),
    "graze": lazy("Near misses"),
    "pickup": lazy("Long reaches"),
    "magnet": lazy("Chasing gems"),
    "stretch": lazy("Cable stretches"),
    "up_buffer": lazy("Early catches"),
    "up_coyote": lazy("Late catches"),
    "reach": lazy("Far catches"),
    "squeeze": lazy("Squeezes past"),
    "glide_hold": lazy("Glides held"),
    "dash_turn": lazy("Dashes turned"),
}
"""What each aid's event saved, in a player's words."""
AIDS_ACROSS = 4


class ResultsScene(RewardScene, DialogScene):
    fades_in = True

    def __init__(
        self,
        ui: Ui,
        campaign: Campaign,
        preloader: Preloader,
        session: PlaySession,
        result: LevelResult,
        following: LevelEntry | None,
    ) -> None:
        super().__init__(ui)
        self.session, self.result = session, result
        self._campaign, self._preloader = campaign, preloader
        self._following = following
        emblem = session.entry.special if session.entry else ""
        self.heading = (emblem or "flag", session.title)
        self.board = pygame.Rect(276, 0, 1120, 846 if ui.settings.aid_counts else 730)
        self.board.centery = 496 if ui.settings.aid_counts else 480
        self._stars = sorted(result.stars)[:MOST_STARS]
        self._medal_due = BEAT * (len(self._stars) + 1)
        robots = sorted(seat.robot for seat in ui.seats)
        self.awards = awards_for(robots, session.attempt.deeds) if ui.seats.together else {}
        self.opens_challenge = self._announce_challenge()
        self._shelf = ToyShelf(session.profile, campaign)
        self._awards_due = self._medal_due + BEAT
        self.input_delay = (self._awards_due if self.awards else self._medal_due) + ADMIRE

    def _announce_challenge(self) -> bool:
        """Whether the room's challenge is news that has yet to be told. It is told only once."""
        entry, profile = self.session.campaign_entry, self.session.profile
        room = entry and entry.room
        news = {e.key for e in self._campaign.news(profile) if e.is_challenge and e.room == room}
        untold = news - profile.announced
        profile.announced |= untold
        return bool(untold)

    @property
    def patience(self) -> float:
        return 20

    def widgets(self) -> list[Button]:
        if not (keep := self.result.keep):
            return [*self._ways_on(), *self._rewards()]
        box = pygame.Rect(self.board.right - 560, self.board.top + 362, 484, 108)
        return [
            *self._ways_on(),
            *self._rewards(),
            Button("keep", box, "save", tr("Keep this run"), partial(self._keep, keep)),
        ]

    def _rewards(self) -> list[Button]:
        """On the board's corners, for a level whose gems and stars are kept."""
        if not self.session.entry:
            return []
        box, profile = pygame.Rect(0, self.board.top - 44, 104, 92), self.session.profile
        return [
            wardrobe_button(self, box.move_to(left=self.board.left + 30), profile),
            shelf_button(self, box.move_to(right=self.board.right - 30), profile, self._campaign),
        ]

    def _keep(self, keep: Callable[[], LevelResult]) -> None:
        self.result, self._medal_due = keep(), self.age + 1
        self.refresh(self._ways_on()[0].name)

    def _ways_on(self) -> list[Button]:
        leave = self.link(self.back)
        box = pygame.Rect(self.board.centerx - 170, self.board.bottom - 164, 340, 124)
        side = pygame.Rect(0, box.top + 12, 300, 104)
        left, right = side.move_to(right=box.left - 34), side.move_to(left=box.right + 34)
        again = Button("again", left, "restart", tr("Again"), self.link(self._start_again))
        house = NewsButton("map", right, "map", tr("Map"), leave, news=self.opens_challenge)
        prompt = partial(self.ui.prompt, "confirm")
        if (entry := self.session.campaign_entry) and not entry.is_challenge:
            onward = self.link(ToNextLevel(entry))
            return [
                PromptButton("next", box, "next", "", onward, LEAF, prompt=prompt),
                again,
                house,
            ]
        again.box.x, box.x = self.board.centerx - 337, self.board.centerx - 3
        return [PromptButton("map", box, "map", "", leave, LEAF, prompt=prompt), again]

    def back(self) -> Next:
        return ToHouse()

    def _start_again(self) -> Next:
        self.session.start_again()
        return BackToPlay()

    def on_pause(self) -> Next:
        return self.choose()

    def tick(self) -> None:
        super().tick()
        if self._following:
            self._preloader.expect(self._following.path)
        beat, between = divmod(self.age, BEAT)
        if not between and beat <= len(self._stars):
            self.ui.sound.play(f"tally-{beat}")
        elif self.age == self._medal_due and self.result.medal:
            self.ui.sound.play("medal")
        elif self.age == self._awards_due and self.awards:
            self.ui.sound.play("board")

    def _swell(self, due: int) -> float:
        """How large a prize is drawn: not at all before it is due, then with a bounce."""
        along = (self.shown_age - due) / POP
        if along < 0:
            return 0
        if along >= 1 or self.ui.settings.reduced_motion:
            return 1
        return 0.5 + 0.5 * along + 0.5 * sin(pi * along)

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        board = self.board
        stage = pygame.Rect(board.left + 44, board.top + 76, board.width - 88, 252)
        self._draw_podium(canvas, stage)
        score = pygame.Rect(stage.left, stage.bottom + 16, 468, 190)
        self._draw_score(canvas, score)
        self._draw_medals(canvas, pygame.Rect(score.right + 16, score.top, stage.width - 484, 190))
        if self.ui.settings.aid_counts:
            self._draw_aids(canvas, pygame.Rect(stage.left, score.bottom + 16, stage.width, 104))
        if not self.shows_menu:
            self._draw_news(canvas, pygame.Rect(stage.left, board.bottom - 168, stage.width, 128))

    def _draw_news(self, canvas: Canvas, box: pygame.Rect) -> None:
        """Until the buttons take its place: what the stars have opened, or what they will next."""
        shelf, entry = self._shelf, self.session.campaign_entry
        waiting = [toy for toy in shelf.places if toy not in shelf.won]
        toy = next(iter(shelf.new[::-1] or waiting), None) if entry and not entry.pack else None
        draw_well(canvas, box, 28)
        spot = pygame.Rect(box.left + 190, box.top + 8, 150, box.height - 16)
        at = spot.right + 36, box.centery
        if self.opens_challenge:
            draw_picture(canvas, "challenge", spot.center, 104)
            draw_text(
                canvas, tr("A challenge is open!"), at, 48, GOLD, "midleft", outline=4, width=630
            )
        elif toy:
            draw_well(canvas, spot, 22, LILAC)
            draw_toy(canvas, toy, (spot.centerx, spot.bottom - 8), 0.6, inf, toy in shelf.won)
            if toy in shelf.won:
                draw_text(
                    canvas,
                    tr("A new toy is on the shelf!"),
                    at,
                    44,
                    GOLD,
                    "midleft",
                    outline=4,
                    width=630,
                )
            else:
                meter = pygame.Rect(0, 0, 460, 60).move_to(midleft=at)
                draw_meter(canvas, meter, "star", shelf.stars, STARS_FOR[toy])
        else:
            for side in (-1, 1):
                draw_picture(canvas, "garland", (box.centerx + 230 * side, box.centery))

    def _draw_podium(self, canvas: Canvas, box: pygame.Rect) -> None:
        """The robots, cheering on either side of the stars."""
        draw_well(canvas, box, 28, mix(WELL, NIGHT, 0.3))
        draw_picture(canvas, "rays", box.center)
        result = self.result
        if self.awards:
            self._draw_awards(canvas, box)
        else:
            feet = (box.centerx - 380, box.bottom - 16)
            self.draw_robot(canvas, self.ui.seats[0].robot, feet, "dance", 1, 1.05)
            cheer, beside = tr("Well\ndone!"), (box.centerx + 384, box.centery)
            draw_lines(canvas, cheer, beside, 58, GOLD, pitch=60, width=236, outline=5)
        if not 0 < result.all_stars <= MOST_STARS:
            draw_picture(canvas, "star" if result.all_stars else "flag", box.center, 190)
            if result.all_stars:
                count = f"{len(result.stars)} / {result.all_stars}"
                draw_text(canvas, count, (box.centerx, box.bottom - 34), 44, outline=5)
            return
        before, scale = self.session.stars_ever_found, 0.62 if len(self.awards) > 2 else 1
        for star in range(result.all_stars):
            side = star - (result.all_stars - 1) / 2
            at = box.centerx + 178 * scale * side, box.centery - 8 + 26 * abs(side)
            size = round(scale * (196 - 40 * abs(side)))
            draw_picture(canvas, "star-empty", at, size)
            if star in self._stars:
                if swell := self._swell(BEAT * (self._stars.index(star) + 1)):
                    draw_picture(canvas, "star", at, round(size * swell))
            elif star in before:
                draw_picture(canvas, "star", (at[0], at[1] + 4), size // 2)

    def _draw_awards(self, canvas: Canvas, box: pygame.Rect) -> None:
        """Everyone in their seats' order, at one size and height, with all the awards at once."""
        places = {2: (-390, 390), 3: (-426, -256, 340), 4: (-426, -256, 256, 426)}[len(self.awards)]
        swell = self._swell(self._awards_due)
        for across, (robot, award) in zip(places, self.awards.items(), strict=True):
            x, facing = box.centerx + across, 1 if across < 0 else -1
            feet = (x - 14 * facing, box.bottom - 46)
            self.draw_robot(canvas, robot, feet, "dance", facing, 0.84)
            if swell:
                at = (x + 48 * facing, box.bottom - 76)
                draw_picture(canvas, award.picture, at, round(58 * swell))
                at = (x, box.bottom - 24)
                draw_text(canvas, tr(award.title), at, 24, PLAYERS[robot], outline=3, width=168)

    def _draw_score(self, canvas: Canvas, box: pygame.Rect) -> None:
        result = self.result
        draw_well(canvas, box, 28)
        x, y = box.left + 62, box.top + 54
        draw_picture(canvas, "timer", (x, y), 70)
        draw_number(canvas, clock(result.ticks), (x + 50, y), 52, CREAM, "midleft")
        if result.previous_best is not None:
            words, size, ink = tr("Best\n{time}", time=clock(result.previous_best)), 25, MUTED
            if result.is_best:
                words, size, ink = tr("New\nbest!"), 30, GOLD
            draw_lines(canvas, words, (box.right - 76, y), size, ink, pitch=28, width=120)
        y += 84
        draw_picture(canvas, "gem", (x, y), 66)
        gems = draw_text(canvas, str(result.gems), (x + 50, y), 52, anchor="midleft")
        draw_text(canvas, f"/ {result.all_gems}", (gems.right + 12, y + 5), 34, MUTED, "midleft")
        pitch = 60 if len(result.category.feels) <= 2 else 46
        for n, feel in enumerate(reversed(result.category.feels)):
            icon = f"feel-{feel}" if feel in SHIPPED_FEELS else "feel-custom"
            draw_picture(canvas, icon, (box.right - 52 - pitch * n, y), pitch - 4)

    def _draw_medals(self, canvas: Canvas, box: pygame.Rect) -> None:
        """Each medal over the time that wins it. Those not won yet are small shadows."""
        draw_well(canvas, box, 28)
        times = self.result.medal_times
        if self.result.towed:
            draw_picture(canvas, "firefly", (box.centerx, box.top + 74), 130)
            draw_text(
                canvas,
                tr("You flew with the firefly!"),
                (box.centerx, box.bottom - 32),
                26,
                width=box.width - 30,
            )
            return
        if self.result.keep:
            words = tr('It becomes the proof: medals, and "show me".')
            draw_text(
                canvas, words, (box.centerx, box.bottom - 32), 24, MUTED, width=box.width - 30
            )
            return
        if times is None:
            draw_picture(canvas, "medal-empty", (box.centerx, box.top + 76), 110)
            draw_text(
                canvas,
                tr("No medal times for this one"),
                (box.centerx, box.bottom - 32),
                26,
                MUTED,
                width=box.width - 30,
            )
            return
        for medal, ticks in enumerate(times, 1):
            name, at = f"medal-{MEDALS[medal]}", (box.centerx + 172 * (medal - 2), box.top + 74)
            swell = self._swell(self._medal_due) if medal <= self.result.medal else 0
            if swell:
                draw_picture(canvas, name, at, round(128 * swell))
            else:
                put(canvas, shadow(name, 96), at)
            draw_text(
                canvas,
                clock(ticks).removesuffix(".00"),
                (at[0], box.bottom - 30),
                30,
                CREAM if swell else MUTED,
            )

    def _draw_aids(self, canvas: Canvas, box: pygame.Rect) -> None:
        draw_well(canvas, box, 28)
        counts = [(name, count) for name, count in self.result.aids.items() if count]
        if not counts:
            draw_text(canvas, tr("No aid was needed."), box.center, 30, MUTED)
        rows = ceil(len(counts) / AIDS_ACROSS)
        for n, (name, count) in enumerate(counts):
            row, column = divmod(n, AIDS_ACROSS)
            x = box.centerx + 250 * (column - min(len(counts), AIDS_ACROSS) / 2) + 44
            y = box.centery + 30 * (row - (rows - 1) / 2)
            draw_text(canvas, str(count), (x, y), 26, GOLD, "midright")
            draw_text(canvas, tr(AIDS[name]), (x + 10, y), 23, MUTED, "midleft", width=196)

    def draw_front(self, canvas: Canvas) -> None:
        """The main button is its own prompt."""
