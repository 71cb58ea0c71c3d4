"""The names that Windows keeps for devices, and so refuses to a file."""

import re

from make_print.model.lazy_pattern import lazy_pattern

DEVICE_NAME = lazy_pattern(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
