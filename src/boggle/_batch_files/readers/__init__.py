"""Each format of batch file, read into `Rows` a chunk at a time."""
