"""What things are printed on: folds, pre-cut stock, covers and shops' products."""
