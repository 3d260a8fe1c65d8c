"""Rating tracks for a ship list, which gives only their lengths."""

# The shape of a cruiser's tracks, stretched to any length. A ship marks the result provisional.
TYPICAL_TRACKS = {
    "sensor": (6, 6, 5, 3, 1, 0),
    "scanner": (0, 0, 1, 3, 5, 9),
    "damage_control": (4, 4, 2, 2, 2, 0),
}
SHORT_DAMAGE_CONTROL = (2, 2, 2, 0)
LONG_DAMAGE_CONTROL = (6, 4, 4, 4, 2, 2, 2, 0)


def stand_in_track(key: str, length: int) -> tuple[int, ...]:
    typical: tuple[int, ...] = TYPICAL_TRACKS[key]
    if key == "damage_control" and length <= len(SHORT_DAMAGE_CONTROL):
        typical = SHORT_DAMAGE_CONTROL
    elif key == "damage_control" and length >= len(LONG_DAMAGE_CONTROL):
        typical = LONG_DAMAGE_CONTROL
    return tuple(typical[box * (len(typical) - 1) // max(1, length - 1)] for box in range(length))
