"""The limits of rooms, which docs/limits.md states."""

MAX_ROOMS = 10_000
MAX_PLAYERS = 200
MAX_WORDS = 2_000
MAX_PAST_ROUNDS = 10
# A past round is sent with this many of the others' words, as a browser's history keeps no more.
MAX_PAST_WORDS = 500
MAX_NAME_LENGTH = 32
MAX_SECONDS = 3_600
MAX_TARGET = 1_000_000

IDLE_SECONDS = 7 * 24 * 3_600
UNJOINED_IDLE_SECONDS = 3_600
# An open page pings every 3 seconds, so this is two pings missed.
QUIET_SECONDS = 7
# Long enough for a reload, and short enough that the others are not left waiting.
HOST_GRACE_SECONDS = 5

MAX_MESSAGE_BYTES = 2_048
MESSAGES_PER_SECOND = 50
MESSAGE_BURST = 200
MAX_UNREAD_FRAMES = 1_000
MAX_TABS = 8
MAX_VISITORS = 250
