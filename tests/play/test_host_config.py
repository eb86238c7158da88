from functools import partial

import pytest

from boggle import DiceError, DictionaryError, roll
from boggle._play.host_config import HostConfig
from boggle._play.settings import Settings


def test_what_is_not_chosen_follows_from_what_is():
    config = HostConfig()
    latest = partial(Settings, rules_version=2)
    assert config.defaults == latest()
    assert config.settings(dice="super_big") == latest(dice="super_big", min_length=4, seconds=240)
    assert config.settings(dice="big", rules="word_hunt", seconds=None) == latest(
        dice="big", rules="word_hunt", seconds=None
    )


def test_the_hosts_rules_bring_their_bonuses_unless_others_are_named():
    config = HostConfig(rules="ruzzle")
    assert len(config.roll(config.settings(rules=None)).bonuses) == 5
    assert config.roll(config.settings(rules="standard")).bonuses == {}


def test_a_name_is_never_taken_for_a_path(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("aa\nbb\ncc\ndd\n")
    with pytest.raises(DiceError, match="no dice named"):
        HostConfig().dice(str(path))
    with pytest.raises(DictionaryError, match="no dictionary named"):
        HostConfig().dictionary(Settings(dictionary=str(path)))


@pytest.mark.needs("languages")
def test_a_stored_game_keeps_the_tiles_and_letter_values_that_it_began_with():
    config, game = HostConfig(), {"rules": "ruzzle", "dictionary": "french"}
    stored, new = Settings(**game), config.settings(**game)
    assert [config.rules(each).letter_points["w"] for each in (stored, new)] == [4, 10]
    seed = next(seed for seed in range(99) if "q" in roll(seed=seed).code)
    assert [("[q]" in config.roll(each, seed).code) for each in (stored, new)] == [False, True]


@pytest.mark.parametrize("rules", ["word_hunt", "ruzzle"])
def test_a_stored_game_keeps_its_qu_tile_with_or_without_letter_values(rules):
    config = HostConfig()
    stored, new = Settings(rules=rules), config.settings(rules=rules)
    assert [config.rules(each).q for each in (stored, new)] == ["qu", "q"]
