"""Draws the brand icon, a sprout in a speech bubble. Run `python -m script.shipping.icon`."""

from PIL import Image, ImageDraw

from . import INTEGRATION, ROOT

type Point = tuple[float, float]

_SIDE = 2048
# Mid-tones, which stand out on Home Assistant's light and dark themes alike.
_TOP, _BOTTOM, _SPROUT = "#14B8A6", "#0E7F9C", "#FFFFFF"


def _scaled(*points: Point) -> list[Point]:
    """Turn percent into pixels."""
    return [(x * _SIDE / 100, y * _SIDE / 100) for x, y in points]


def _leaf(base: Point, tip: Point) -> list[Point]:
    """Return two curves, each bent towards a free corner of the box around base and tip."""
    (x, y), (width, height) = base, (tip[0] - base[0], tip[1] - base[1])
    steps = [(t / 100, t / 100 * (2 - t / 100)) for t in range(101)]
    one = [(x + width * t * t, y + height * fast) for t, fast in steps]
    other = [(x + width * fast, y + height * t * t) for t, fast in reversed(steps)]
    return _scaled(*one, *other)


def _draw() -> Image.Image:
    size = (_SIDE, _SIDE)
    fade = Image.linear_gradient("L").resize(size)
    icon = Image.composite(Image.new("RGBA", size, _BOTTOM), Image.new("RGBA", size, _TOP), fade)
    sprout = ImageDraw.Draw(icon)
    sprout.rounded_rectangle(_scaled((45, 40), (52, 71)), _SIDE // 29, _SPROUT)
    sprout.polygon(_leaf((46, 47), (81, 13)), _SPROUT)
    sprout.polygon(_leaf((49, 56), (19, 27)), _SPROUT)
    bubble = Image.new("L", size)
    outline = ImageDraw.Draw(bubble)
    outline.rounded_rectangle(_scaled((0, 0), (100, 83)), _SIDE // 4, 255)
    outline.polygon(_scaled((16, 76), (16, 100), (46, 80)), 255)
    icon.putalpha(bubble)
    return icon


if __name__ == "__main__":
    for name, side in (("icon.png", 256), ("icon@2x.png", 512)):
        scaled = _draw().resize((side, side), Image.Resampling.BOX)
        scaled.save(ROOT / INTEGRATION / "brand" / name, optimize=True)
