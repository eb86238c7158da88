"""A Ruzzle board on which one word has paths of different worth."""

BOARD = "odsh/clsy/y{2w}ho{3w}w/q{2l}e{3l}e{2l}m"
THROUGH_THE_3W = ((0, 2), (1, 1), (2, 2), (1, 2), (0, 3), (1, 3))
BEST = 82
