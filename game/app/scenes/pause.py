"""The pause menu: carry on, go back, get help, and choose who plays with which feel."""

from functools import partial

import pygame

from game.app.destinations import BackToPlay, Next, ToHelp, ToHouse, ToOptions, ToQuestion
from game.app.feel_names import FEEL_NAMES
from game.app.input.controls import KEYBOARD
from game.app.menu_scene import DialogScene
from game.app.play.session import PlaySession
from game.app.ui import Ui
from game.feels import OFFERED_FEELS
from game.view.canvas import Canvas
from game.view.palette import LEAF, MUTED, NIGHT, PLAYERS, SKY, WELL, Colour
from game.view.ui.panels import draw_well, mix
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text, put
from game.view.ui.widgets import Button, Choice, Widget
from game.words import lazy, tr

FEEL_HINTS = {
    "gentle": lazy("Gentle: the most time for every jump, and a fall costs almost nothing."),
    "standard": lazy("Standard: a little leeway, and a fall goes back to the checkpoint."),
    "sharp": lazy("Sharp: quicker falls and tighter timing."),
}


class PauseScene(DialogScene):
    ducks_music = fades_in = notices_at_foot = True
    board = pygame.Rect(146, 76, 1380, 806)

    def __init__(self, ui: Ui, session: PlaySession) -> None:
        super().__init__(ui)
        self.session = session
        self.heading = ("pause", session.title)

    def widgets(self) -> list[Widget]:
        session = self.session
        box = pygame.Rect(self.board.left + 50, self.board.top + 84, 280, 156)
        widgets: list[Widget] = [
            Button(
                "resume",
                box,
                "play",
                tr("Play"),
                self.link(self.back),
                LEAF,
                sound="resume",
                hint=tr("Carry on playing."),
            )
        ]
        box = pygame.Rect(box.right + 22, box.top, 178, 156)
        for name, icon, label, hint, destination in (
            (
                "checkpoint",
                "checkpoint",
                tr("Checkpoint"),
                tr("Go back to the last checkpoint."),
                self._ask_to_go_back(),
            ),
            (
                "restart",
                "restart",
                tr("Restart"),
                tr("Start the level again, with a new timer."),
                self._ask_to_start_again(),
            ),
            (
                "help",
                "help",
                tr("Help"),
                tr("Slow the game, turn harm off, or skip the level."),
                ToHelp(session),
            ),
            (
                "options",
                "options",
                tr("Options"),
                tr("Sound, screen, keys and buttons."),
                ToOptions(),
            ),
            (
                "map",
                "map",
                tr("Map"),
                tr("Leave the level for the map of the house."),
                self._ask_to_leave(),
            ),
        ):
            widgets.append(Button(name, box, icon, label, self.link(destination), hint=hint))
            box = box.move(200, 0)
        for player in range(session.players):
            widgets += self._player_widgets(player)
        if not self.ui.seats.full:
            card = self._card(self.ui.seats.free_robot)
            box = pygame.Rect(card.left + 176, card.top + 80, 430, 132)
            hint = tr("Another player joins, on a spare pad or the other half of the keyboard.")
            widgets.append(Button("join", box, "join", tr("Join in"), self._join, SKY, hint=hint))
        return widgets

    def _card(self, robot: int) -> pygame.Rect:
        row, column = divmod(robot, 2)
        first = pygame.Rect(self.board.left + 50, self.board.top + 260, 630, 228)
        return first.move(650 * column, 242 * row)

    def _player_widgets(self, player: int) -> list[Widget]:
        robot = self.ui.seats[player].robot
        card = self._card(robot)
        own, present = self.session.own_feels(), self.session.feel_name(player)
        pitch, gap = (111, 10) if own else (148, 14)
        boxes = [
            pygame.Rect(card.left + 176 + pitch * n, card.top + 80, pitch - gap, 132)
            for n in range(len(OFFERED_FEELS) + 1)
        ]
        widgets: list[Widget] = [
            Choice(
                f"{feel}-{robot + 1}",
                box,
                f"feel-{feel}",
                tr(FEEL_NAMES[feel]),
                partial(self._choose_feel, player, feel),
                chosen=present == feel,
                hint=tr(FEEL_HINTS[feel]),
            )
            for box, feel in zip(boxes, OFFERED_FEELS, strict=False)
        ]
        if own:
            shown = present if present in own else own[0]
            following = own[(own.index(shown) + (present in own)) % len(own)]
            hint = tr("{name}: a feel from the lab, or the level's own.", name=shown)
            if len(own) > 1:
                hint += " " + tr("Press again for the next.")
            widgets.append(
                Choice(
                    f"own-{robot + 1}",
                    boxes[-1],
                    "feel-custom",
                    tr("Own"),
                    partial(self._choose_feel, player, following),
                    chosen=present in own,
                    hint=hint,
                )
            )
        if self.session.players > 1:
            box = pygame.Rect(card.right - 144, card.top + 10, 120, 58)
            leave, hint = partial(self._leave, player), tr("This player stops, and can join again.")
            widgets.append(
                Button(f"leave-{robot + 1}", box, "quit", "", leave, radius=20, hint=hint)
            )
        return widgets

    def _choose_feel(self, player: int, feel: str) -> None:
        self.session.choose_feel(player, feel)
        self.refresh()

    def _join(self) -> None:
        self.session.add_player()
        self.refresh(f"{self.session.feel_name(-1)}-{self.ui.seats[-1].robot + 1}")

    def _leave(self, player: int) -> None:
        self.session.remove_player(player)
        self.refresh("resume")

    def _ask_to_go_back(self) -> ToQuestion:
        words = (tr("Back to the checkpoint?"), tr("You keep everything you have found."))
        return ToQuestion(("checkpoint",), *words, self._back_to_checkpoint)

    def _back_to_checkpoint(self) -> Next:
        self.session.back_to_checkpoint()
        return BackToPlay()

    def _ask_to_start_again(self) -> ToQuestion:
        words = (tr("Start the level again?"), tr("The gems and the timer start again too."))
        return ToQuestion(("restart",), *words, self._start_again)

    def _start_again(self) -> Next:
        self.session.start_again()
        return BackToPlay()

    def _ask_to_leave(self) -> ToQuestion:
        words = (tr("Go to the map?"), tr("Next time, this level starts from its beginning."))
        return ToQuestion(("map",), *words, ToHouse)

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        players = {seat.robot: player for player, seat in enumerate(self.ui.seats)}
        for robot, colour in enumerate(PLAYERS):
            card, playing = self._card(robot), robot in players
            draw_well(canvas, card, 30, WELL)
            spot = pygame.Rect(card.left + 14, card.top + 14, 148, card.height - 28)
            draw_well(canvas, spot, 20, mix(NIGHT, colour, 0.3 if playing else 0.08))
            feet = (spot.centerx + 4, spot.bottom - 12)
            self.draw_robot(canvas, robot, feet, "stand" if playing else "sleep", 1, 0.95)
            at = (card.left + 182, card.top + 40)
            words = draw_text(
                canvas,
                tr("Player {number}", number=robot + 1),
                at,
                36,
                colour if playing else MUTED,
                "midleft",
            )
            if playing:
                self._draw_device(canvas, players[robot], (words.right + 18, words.centery))
            elif robot != self.ui.seats.free_robot:
                self._draw_waiting(canvas, card, colour)

    def _draw_waiting(self, canvas: Canvas, card: pygame.Rect, colour: Colour) -> None:
        """Where its Join button will be, once the robots before it have joined."""
        box = pygame.Rect(card.left + 176, card.top + 80, 430, 132)
        draw_well(canvas, box, 24, mix(WELL, NIGHT, 0.4))
        draw_picture(canvas, "calm", (box.left + 72, box.centery), 84)
        lines = tr("Fast asleep\nuntil a friend joins").splitlines()
        for words, size, ink, dy in zip(lines, (34, 27), (colour, MUTED), (-20, 22), strict=False):
            draw_text(
                canvas, words, (box.left + 140, box.centery + dy), size, ink, "midleft", width=276
            )

    def _draw_device(self, canvas: Canvas, player: int, at: tuple[int, int]) -> None:
        """Show what a player holds: a pad, the keyboard, or the jump key of their half of it."""
        seat = self.ui.seats[player]
        if seat.half:
            put(canvas, self.ui.prompt("jump", 46, player), at, "midleft")
        elif seat.device is not None:
            draw_picture(
                canvas, "keyboard" if seat.device == KEYBOARD else "pad", at, 60, "midleft"
            )
