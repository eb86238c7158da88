"""The limits that the library enforces; docs/limits.md states them for users."""

MAX_BOARD_TILES = 4_000_000
MAX_TILE_LETTERS = 8
MAX_WORD_LETTERS = 64
MAX_POINTS = 1_000_000
MAX_DICE = 400
MAX_DISTINCT_FACES = 255
MAX_ROLLED_TILES = 2_000_000_000
MAX_JSON_DEPTH = 64
# Room for the largest board with a separator after every tile, in any script.
MAX_BOARD_FILE_BYTES = 128_000_000
MAX_LAYOUT_TILES = 10_000
MAX_PROVEN_BOARDS = 100_000
