"""The solvers that requests and rooms share."""

from functools import cache, lru_cache

from boggle import Dictionary, Rules, Solver
from boggle._language.languages import facts_of
from boggle._language.spelling import Q
from boggle._play.host_config import HostConfig
from boggle._play.settings import Settings
from boggle._words.short_lists import common_list_for


class Solvers:
    """The solvers of `config`. Getting one may load a dictionary, so do that on a thread."""

    def __init__(self, config: HostConfig | None = None) -> None:
        self.config = config or HostConfig()
        self._for_game = lru_cache(maxsize=64)(self._build_for_game)
        self.for_request = lru_cache(maxsize=64)(self._build_for_request)
        self.words_for_request = cache(self._choose_words)
        self._common_list = cache(lambda words: common_list_for(self.config.dictionary(words)))

    def for_game(self, settings: Settings) -> Solver:
        return self._for_game(_words_of(settings), self.config.rules(settings))

    def common_words(self, settings: Settings) -> Dictionary | None:
        """The words that most players know, or `None` if no list of them suits the game's."""
        name = self._common_list(_words_of(settings))
        return Dictionary.builtin(name) if name else None

    def _build_for_game(self, words: Settings, rules: Rules) -> Solver:
        return Solver(self.config.dictionary(words), rules=rules)

    def _build_for_request(
        self, language: str | None, name: str | None, rules: Rules, q: Q
    ) -> Solver:
        return Solver(self.words_for_request(language, name), rules=rules, q=q)

    def _choose_words(self, language: str | None, name: str | None) -> Dictionary:
        """A language gives the words unless they are named, and a word file its spelling."""
        config = self.config
        chosen = config.defaults
        if name is not None:
            chosen = Settings(dictionary=config.dictionary_name(language or chosen.language, name))
        if language is None:
            return config.dictionary(chosen)
        facts_of(language)  # It refuses what is not a language.
        own = config.own_dictionaries.get(chosen.dictionary)
        if own is not None and own.language == language:
            return own
        if name is None:
            return Dictionary.builtin(language)
        return config.dictionary(chosen) if own is None else Dictionary(own, language=language)


def _words_of(settings: Settings) -> Settings:
    """Only the settings that choose the words, as a key."""
    return Settings(language=settings.language, dictionary=settings.dictionary)
