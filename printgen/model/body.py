"""The parts of a body that a row can name. A theme draws them."""

_PAIRED = ("arm", "hand", "leg", "foot")
PARTS = (
    *("head", "neck", "chest", "belly", "hips", "torso"),
    *_PAIRED,
    *(f"{side}-{part}" for part in _PAIRED for side in ("left", "right")),
)
