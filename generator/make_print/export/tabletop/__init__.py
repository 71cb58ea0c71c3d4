"""The export for Tabletop Simulator."""
