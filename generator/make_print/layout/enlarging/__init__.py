"""Large print: elements with a floor under their sizes, rearranged until they fit again."""
