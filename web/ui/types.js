/** The shapes of what the engine and the server give, for `@import`. No page loads this file. */

/**
 * @typedef {object} Board
 * @property {string} code It carries the bonuses too.
 * @property {string[][]} rows
 * @property {Bonus[]} bonuses
 * @property {number} vowels How many it shows.
 */

/** @typedef {[row: number, col: number]} Cell */

/** @typedef {"ok" | "repeated" | "too_short" | "too_long" | "not_in_dictionary" | "not_on_board" | "shared"} Status */

/**
 * A word on the board, or one that a player wrote.
 * @typedef {object} Word
 * @property {string} text
 * @property {number} points
 * @property {Cell[] | null} path
 * @property {Status} [status] Only on a word that a player wrote.
 * @property {boolean} [common] Whether most players know it, where that is known.
 */

/**
 * @typedef {object} RoundResult
 * @property {Record<string, number>} scores
 * @property {string[]} winners
 * @property {Word[]} missed
 * @property {Record<string, Word[]>} words
 */

/**
 * @typedef {object} Settings
 * @property {string} language
 * @property {string} dice
 * @property {number | null} vowels Null for any number.
 * @property {string} dictionary
 * @property {string | null} rules Null for those that the dice are sold with.
 * @property {number} min_length
 * @property {number | null} seconds Null for untimed.
 * @property {boolean} diagonals
 * @property {number} [rules_version] A game keeps the named rules that it was begun with. In version
 *   1, the default, they had English letter values in every language, and a Qu tile.
 */

/** @typedef {Partial<Settings>} Chosen What somebody chose. All else follows from it. */

/** @typedef {{cell: Cell, bonus: string}} Bonus As "2l" or "3w". */

/**
 * @typedef {object} DiceSet
 * @property {string} name
 * @property {[number, number]} shape
 * @property {[number, number]} vowel_range
 * @property {string} rules Those that it is sold with, unless the host has named others.
 * @property {boolean} bare_q
 */

/**
 * @typedef {object} NamedRules
 * @property {string} name
 * @property {number} min_length
 * @property {number | null} seconds
 * @property {boolean} cross_out
 * @property {string[]} bonuses Those that are put on the dice.
 * @property {boolean} bare_q
 */

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string[]} dice
 * @property {string[]} dictionaries The default one first.
 * @property {Record<string, Record<string, number> | null>} letter_points By the name of the rules.
 * @property {Record<string, string>} [capitals] Those that are not the usual ones.
 */

/**
 * What a game's dice show besides their tiles.
 * @typedef {object} DiceLook
 * @property {Language} [language] For its capitals.
 * @property {Record<string, number> | null} [letterPoints]
 * @property {boolean} [forKids] For the meanings of its words.
 * @property {boolean} [diagonals] Whether a finger may go from corner to corner.
 */

/**
 * What is on offer here.
 * @typedef {object} Choices
 * @property {Language[]} languages
 * @property {DiceSet[]} dice
 * @property {string[]} dictionaries
 * @property {NamedRules[]} rules
 * @property {Settings} defaults
 * @property {Record<string, string>} codes Of every language, installed or not.
 * @property {boolean} any_language Whether the host leaves a first visit's language to the browser.
 * @property {boolean} rooms
 */

export {};
