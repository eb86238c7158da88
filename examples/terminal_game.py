"""A timed game of Boggle in the terminal: `python examples/terminal_game.py [SEED]`."""

import sys

import boggle

REASONS = {
    "too_short": "too short",
    "not_in_dictionary": "not in the dictionary",
    "not_on_board": "not on the board",
}


def play(seed: str | None) -> None:
    this_round = boggle.Game(["you"], seed=seed).start_round()
    print(f"{this_round.board}\n\nType words. An empty line ends the round early.")
    try:
        while word := input(f"{this_round.seconds_left:.0f}s> "):
            verdict = this_round.submit("you", word)
            print(f"worth {verdict.points}" if verdict else REASONS[verdict.status])
    except boggle.GameError:
        print("Time is up, so that word came too late.")
    except EOFError:
        print()

    result = this_round.finish()
    best_missed = sorted(result.missed, key=lambda missed: -len(missed.text))[:5]
    print(f"You scored {result.scores['you']} of {boggle.solve(this_round.board).score}.")
    print("You missed:", ", ".join(missed.text for missed in best_missed))


if __name__ == "__main__":
    play(sys.argv[1] if len(sys.argv) > 1 else None)
