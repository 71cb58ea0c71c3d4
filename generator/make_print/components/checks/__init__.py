"""Words a component's faults, and finds where each was written."""
