"""Why a word does not count, in words."""

from boggle import Rules


def reason(status: str, rules: Rules) -> str:
    return {
        "too_short": f"too short: a word needs {rules.min_length} letters",
        "too_long": f"too long: a word has at most {rules.max_length} letters",
        "not_in_dictionary": "not in the dictionary",
        "not_on_board": "not on the board",
        "repeated": "repeated on this list",
        "shared": "crossed out: shared with another player",
    }[status]
