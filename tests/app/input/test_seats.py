from game.app.input.controls import KEYBOARD
from game.app.input.seats import Seat, Seats


def test_seats_serve_a_party_of_any_size(monkeypatch):
    monkeypatch.setattr("game.app.input.seats.MOST_PLAYERS", 4)
    seats = Seats()
    seats.give(0, 7)
    for device in (KEYBOARD, KEYBOARD, 8):
        assert not seats.full
        seats.join(device)
    assert seats.full
    assert [seat.half for seat in seats] == [None, "right", "left", None]

    seats.leave(0)
    assert [seat.half for seat in seats] == ["right", "left", None]
    seats.leave(0)
    seats.join(9)
    assert list(seats) == [Seat(KEYBOARD, robot=2), Seat(8, robot=3), Seat(9, robot=0)]
