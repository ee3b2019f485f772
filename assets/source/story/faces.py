"""The cast's expressions. Every creature has the same moods, so any of them can play any part."""

from assets.source.sprites.paint import PINK, SKY, WHITE, heart_shape, oval
from assets.source.svg import INK, circle, ellipse, line, outline, path, place

MOODS = ("calm", "blink", "happy", "gasp", "worried", "cry", "sly", "love", "asleep", "fretting")
OPEN_MOUTHED = ("happy", "gasp", "cry", "love")
THROAT = "#7a2450"


def eyes(mood: str, apart: float, r: float, lid: str, lash: str = INK) -> str:
    """A pair, centred on the origin and looking right. `lash` must show against the head."""
    return "".join(place(_eye(mood, r, side, lid, lash), x=side * apart) for side in (-1, 1))


def _eye(mood: str, r: float, side: int, lid: str, lash: str) -> str:
    def stroke(d: str) -> str:
        return line(d, lash, 3.6)

    def open_eye(wide: float = 1, pupil: float = 0.68, look: float = 0.2) -> str:
        return (
            ellipse(0, 0, r * wide, r * wide * 1.15, WHITE, **outline(2.6))
            + ellipse(r * look, 0.5, r * pupil, r * pupil * 1.18, INK)
            + circle(r * (look + pupil * 0.3), -r * pupil * 0.42, r * pupil * 0.38, WHITE)
        )

    sad_brow = stroke(f"M{side * r} {-1.35 * r}L{-side * r * 0.5} {-1.95 * r}")
    match mood:
        case "blink" | "asleep":
            return stroke(f"M{-r} 0Q0 {r} {r} 0")
        case "fretting":
            return stroke(f"M{-r} 0Q0 {r * 0.6} {r} 0") + sad_brow
        case "happy":
            return stroke(f"M{-r} {r * 0.4}Q0 {-r * 1.3} {r} {r * 0.4}")
        case "gasp":
            brow = stroke(f"M{-r * 0.7} {-1.9 * r}Q0 {-2.4 * r} {r * 0.7} {-1.9 * r}")
            return open_eye(1.2, 0.42) + brow
        case "worried":
            return (
                open_eye(1.05, 0.8, 0.08) + circle(-r * 0.25, r * 0.45, r * 0.16, WHITE) + sad_brow
            )
        case "cry":
            tear = path(oval(side * r * 0.6, r * 0.85, r * 0.6, r * 0.42), SKY, **outline(1.8))
            return (
                tear
                + stroke(f"M{side * r} {r * 0.3}Q0 {r * 0.3} {-side * r} {-r * 0.4}")
                + sad_brow
            )
        case "sly":
            wide, top = r * 1.12, -r * 0.2
            cover = path(f"M{-wide} {top}A{wide} {r * 1.15} 0 0 1 {wide} {top}Z", lid)
            return (
                open_eye(1, 0.58, 0.36)
                + cover
                + stroke(f"M{-wide} {top + side}L{wide} {top - side}")
            )
        case "love":
            heart = place(path(heart_shape(r * 0.85), "#ff4f7e"), x=r * 0.08, y=r * 0.1)
            return ellipse(0, 0, r * 1.15, r * 1.25, WHITE, **outline(2.6)) + heart
    return open_eye()


def mouth(mood: str, s: float) -> str:
    """About `2 * s` across, hanging from the origin."""
    tongue = ellipse(0, s * 0.95, s * 0.45, s * 0.28, PINK)
    match mood:
        case "happy" | "love":
            grin = f"M{-s} 0Q0 {s * 0.25} {s} 0Q{s * 0.9} {s * 1.35} 0 {s * 1.35}"
            return path(f"{grin}Q{-s * 0.9} {s * 1.35} {-s} 0Z", THROAT, **outline(2.6)) + tongue
        case "gasp":
            return ellipse(0, s * 0.6, s * 0.5, s * 0.68, THROAT, **outline(2.6))
        case "cry":
            wail = f"M{-s} {s * 1.2}Q{-s * 0.9} 0 0 0Q{s * 0.9} 0 {s} {s * 1.2}Z"
            return path(wail, THROAT, **outline(2.6)) + tongue
        case "worried" | "fretting":
            return line(f"M{-s * 0.7} {s * 0.75}Q0 {-s * 0.1} {s * 0.7} {s * 0.75}", INK, 3)
    return line(f"M{-s * 0.8} {s * 0.15}Q0 {s * 1.05} {s * 0.8} {s * 0.15}", INK, 3)
