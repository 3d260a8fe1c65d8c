"""Settings for a whole cardgen process."""

import gc


def collect_garbage_rarely() -> None:
    """Definitions and layout trees are many small objects. At the usual pace, a fifth of the time goes on
    searching them for cycles."""
    gc.set_threshold(100_000, 20, 100)
