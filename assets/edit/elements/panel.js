// The selected tag's attributes.
