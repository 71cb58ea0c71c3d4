"""One paragraph to styled spans, with its punctuation, icons and symbols."""
