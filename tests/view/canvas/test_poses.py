from weakref import ref

from game.view.canvas import Bitmap, pixels, poses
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
