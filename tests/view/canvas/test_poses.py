from weakref import ref

import pygame

from game.view.canvas import Bitmap, SurfaceCanvas, pixels, poses
from game.view.canvas.base import WHITE
from game.view.canvas.poses import posed


def enlarged(image):
    return posed(image, 1, 0, False, 2, 2, WHITE, 1, "normal").art


def test_a_large_pose_is_remembered_but_does_not_outlast_its_image():
    sky = Bitmap(pixels.opaque((300, 200)))
    assert enlarged(sky) is enlarged(sky)
    image, pose = ref(sky), ref(enlarged(sky))
    del sky
    assert image() is None
    enlarged(Bitmap(pixels.opaque((300, 200))))
    assert pose() is None


def test_small_poses_give_way_oldest_first_and_keep_no_image_alive(monkeypatch):
    monkeypatch.setattr(poses, "_SMALL_PIXELS", 25_000)
    first, second, third = (Bitmap(pixels.opaque((50, 50))) for _ in range(3))
    kept, dropped = enlarged(first), enlarged(second)
    assert enlarged(first) is kept
    enlarged(third)
    assert enlarged(first) is kept
    assert enlarged(second) is not dropped
    image = ref(first)
    del first
    assert image() is None


def test_a_sky_is_not_posed_anew_for_each_frame_of_a_zoom(monkeypatch):
    art = pixels.opaque((800, 400))
    art.fill("blue")
    art.fill("red", (300, 100, 200, 100))
    sky, made, real = Bitmap(art), [], poses._pose

    def picture(zoom, moving):
        canvas = SurfaceCanvas(pixels.opaque((800, 400)), moving=moving)
        with canvas.camera(40, 20, zoom):
            canvas.put(sky, 0, 0, wide=1.5, tall=1.5)
        return pygame.mask.from_threshold(canvas.surface, "red", (99, 99, 99, 255))

    exact = picture(0.8, moving=False)
    monkeypatch.setattr(poses, "_pose", lambda *how: made.append(how) or real(*how))
    hurried = picture(0.8, moving=True)
    assert made == []
    assert exact.overlap_area(hurried, (0, 0)) > 0.97 * max(exact.count(), hurried.count())
