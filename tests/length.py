import os

LONG = bool(os.environ.get("LONG_TESTS"))
"""Whether the fault tests run at full length, as `make faults` has them."""
