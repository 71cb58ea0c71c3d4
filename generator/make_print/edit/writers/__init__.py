"""Changes one value in a file's bytes, and no others. Nothing here touches the disk."""
