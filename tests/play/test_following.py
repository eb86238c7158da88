"""What is not given follows from the game."""

import pickle

import pytest

import boggle
from boggle import Board, Dictionary, Game, Rules, RulesError, Solver
from boggle._dice.dice import dice_of
from boggle._language.languages import language_names
from boggle._language.spelling import spelling_for
from boggle._words.dictionary import letters_of

QUIT = "quit/aesn/rlod/pmeb"
FRENCH = Dictionary(["coq", "kiwi"], language="french")


@pytest.mark.parametrize("rules", ["word_hunt", "ruzzle", Rules(q="q")])
def test_a_game_with_no_qu_tile_reads_a_bare_q_in_every_call(rules):
    solver, board = Solver("common", rules=rules), Board(QUIT, q="q")
    score = solver.score(board)
    assert (solver.q, solver.rules.q, solver.score(QUIT)) == ("q", "q", score)
    assert solver.check(QUIT, "quit")
    assert "quit" in solver.solve(QUIT)
    assert solver.score_many([QUIT, QUIT.upper(), board.rows]).score.tolist() == [score] * 3
    assert solver.solve_many([QUIT])[0].board == board
    assert boggle.score_round(QUIT, {"A": ["quit"]}, solver=solver).words["A"][0].status == "ok"
    assert Game(["A"], solver=solver).start_round(QUIT).board == board
    assert pickle.loads(pickle.dumps(solver)).score(QUIT) == score


def test_q_on_a_call_or_on_the_solver_overrides_and_a_board_is_never_read_again():
    hunt = Solver("common", rules="word_hunt")
    assert hunt.check(QUIT, "quit").points == 400
    assert hunt.check("qi/te", "quit", q="qu")
    assert hunt.check(Board("qi/te"), "quit")
    assert Solver("common", rules="word_hunt", q="qu").check("qi/te", "quit")
    assert Solver("common").check(QUIT, "quit", q="q")


def test_a_code_reads_back_in_its_own_game():
    for solver in (Solver("common"), Solver("common", rules="word_hunt"), Solver(FRENCH)):
        board = Board("[qu][q]/[q|z]e")
        assert solver.solve(solver.solve(board).to_dict()["board"]).board == board
    assert Board(board.code) == board


@pytest.mark.parametrize("language", language_names())
def test_a_languages_q_is_that_of_its_dice(language):
    faces = boggle.Dice.named(dice).faces if (dice := dice_of(language)) else ()
    assert spelling_for(language).q == ("q" if any("q" in die for die in faces) else "qu")


def test_french_has_a_bare_q_in_boards_and_layouts():
    solver = Solver(FRENCH)
    assert [word.text for word in solver.solve("coq/xxx")] == ["coq"]
    assert "coq" in solver.solve(boggle.find_board(layout="***/", containing="coq", solver=solver))


def test_a_roll_with_a_bare_q_is_the_same_board():
    usual, bare = (boggle.roll_many(60, seed=1, vowels=6, q=q).codes() for q in ("qu", "q"))
    assert list(bare) == [code.replace("q", "[q]") for code in usual] != list(usual)
    game = Game(["A"], solver=Solver("common", rules="word_hunt"), vowels=6, seed=1, target=1)
    for code in bare:
        this_round = game.start_round()
        assert this_round.board.code == code
        this_round.finish()


def test_dice_bring_their_own_rules_unless_a_solver_is_given():
    assert round(boggle.simulate(5000, dice="big", seed=1).mean_score, 2) == 478.62
    assert round(boggle.simulate(5000, dice="big", seed=1, solver=Solver()).mean_score, 2) == 560.96
    assert Game(["A"], dice="big").start_round("ea/st").submit("A", "eat").status == "too_short"
    found = boggle.find_board(dice="big", word_count=100, seed=1)
    assert len(boggle.solve(found, rules="big")) == 100
    assert min(len(word.text) for word in boggle.best_board(dice="big", seconds=0.05)) == 4


def test_ruzzle_has_the_letter_values_of_the_dictionarys_language():
    assert Solver(FRENCH, rules="ruzzle").check("ki/wi", "kiwi").points == 22
    english = Rules.named("ruzzle", language="english")
    assert Solver(FRENCH, rules=english).check("ki/wi", "kiwi").points == 11
    russian = Dictionary(["дом"], language="russian")
    assert Solver(russian, rules="ruzzle").check("до/мы", "дом").points == 5
    with pytest.raises(RulesError, match="give nothing for most"):
        Solver(Dictionary(["дом"]), rules="ruzzle")


@pytest.mark.needs("languages")
@pytest.mark.parametrize("language", language_names())
def test_every_letter_of_a_language_has_a_value(language):
    values = Rules.named("ruzzle", language=language).letter_points
    spell = spelling_for(language).spell
    assert all(spell(letter) == letter and value > 0 for letter, value in values.items())
    if language in boggle.languages():
        assert set(letters_of(Dictionary.builtin(language))) <= set(values)


def test_german_nouns_in_a_word_file_are_kept(tmp_path):
    (file := tmp_path / "words.txt").write_text("Haus\nlaufen\nschön\n", "utf-8")
    assert list(Dictionary.from_file(file, language="german")) == ["haus", "laufen", "schön"]


def test_boards_are_equal_only_if_they_behave_alike():
    french = Board("ca/fé", language="french")
    assert Board("ca/fé") != french == eval(repr(french))
    assert Board("ca/fe") == Board("ca/fe", language="french")
