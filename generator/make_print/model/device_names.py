"""The names that Windows keeps for devices, and so refuses to a file."""

import re

DEVICE_NAME = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
