"""The colours that all the pictures share. A ramp runs from deepest shadow to brightest glint."""

Ramp = tuple[int, ...]

GOLD = (0x1E1004, 0x6A4210, 0xC08E2C, 0xF4D476, 0xFFFCE4)
BRONZE = (0x120A04, 0x42290F, 0x7E5626, 0xBE9250, 0xF8E6B8)
SILVER = (0x101420, 0x4A5264, 0x9AA4B6, 0xDCE2EC, 0xFFFFFF)
IRON = (0x05050A, 0x1C1C28, 0x3C3E50, 0x747890, 0xD0D4E4)

INK = 0x0A0408  # the line round a piece

ELEMENTS = ("fire", "air", "earth", "water")  # clockwise from the top left

# Red and green differ in lightness and in blue as well as in hue, for eyes that confuse the two.
TONES: dict[str, Ramp] = {
    "fire": (0x300400, 0x941404, 0xE8400C, 0xFF9C28, 0xFFF0A0),
    "air": (0x40300C, 0xA07C24, 0xECCC58, 0xFFF2B4, 0xFFFFFF),
    "earth": (0x02180E, 0x0A4C2C, 0x1C8850, 0x68C884, 0xDCFCD8),
    "water": (0x040C3C, 0x0C38A0, 0x2474EC, 0x70C4FF, 0xE8FCFF),
}

WINE = (0x0A0204, 0x300612, 0x640E24, 0xA83048, 0xF4B0B0)  # the small board's enamel
NIGHT = (0x020108, 0x0C0826, 0x241454, 0x5A34A0, 0xC8A8F4)  # the void, and whatever is face down
