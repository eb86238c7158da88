/** The frames that a room's server sends, for `@import`. No page loads this file. */

/** @import { Wording } from "../../ui/text.js" */
/** @import { Bonus, Cell, Settings, Word } from "../../ui/types.js" */

/** @typedef {Settings & { target: number | null }} RoomSettings */

/**
 * @typedef {object} Player
 * @property {number} seat Never used twice in a room.
 * @property {string} name
 * @property {boolean} present
 * @property {boolean} asked_for Another device asks the host for this seat.
 * @property {boolean} in_round False in the lobby, and for one who joined after the round ended.
 * @property {number} score
 * @property {number} total
 */

/**
 * @typedef {object} Room
 * @property {"room"} type
 * @property {"lobby" | "playing" | "scoring" | "results"} phase
 * @property {RoomSettings} settings
 * @property {number | null} host The seat that has the host's powers now.
 * @property {number | null} absent_host The seat that gets them back, if `host` only stands in.
 * @property {number} round Never used twice in a room.
 * @property {number} round_number Within this match.
 * @property {string | null} board Its code.
 * @property {string[][] | null} rows
 * @property {Bonus[]} bonuses
 * @property {number | null} deadline On the server's clock, in seconds.
 * @property {Player[]} players
 * @property {number[]} winners Empty until the match is over.
 */

/**
 * @typedef {object} Summary
 * @property {"summary"} type
 * @property {number} round
 * @property {string[]} allowed
 * @property {string[]} off_board Unknown words that it would be no use to accept.
 * @property {Word[]} missed The best of the words that nobody found.
 */

/**
 * A scored round that the host has gone on from.
 * @typedef {object} Past
 * @property {"past"} type
 * @property {number} round
 * @property {number} round_number
 * @property {string} board
 * @property {string[][]} rows
 * @property {Bonus[]} bonuses
 * @property {RoomSettings} settings
 * @property {PastPlayer[]} players
 */

/** @typedef {Pick<Player, "seat" | "name" | "score" | "total"> & { words: Word[] | null }} PastPlayer */
/** @typedef {{ round: number, text: string, path?: Cell[] }} Written A word that a page sends. */
/** @typedef {{ type: "sheet", round: number, seat: number, words: Word[] }} Sheet */
/** @typedef {{ type: "late", round: number, seat: number, waiting: string[], accepted: string[] }} Late */
/** @typedef {{ type: "seat", seat: number | null, wording: Wording | null, round: number, words: Word[] }} Seat */
/** @typedef {{ type: "word", id: number | null, round: number, word: Word, late: boolean }} Stored */
/** @typedef {{ type: "error", id: number | null, code: string, message: string, wording: Wording | null }} Refused */
/** @typedef {{ type: "farewell", code: string, message: string, wording: Wording | null }} Farewell */
/** @typedef {{ type: "clock", now: number }} Clock */

/** @typedef {Room | Past | Summary | Sheet | Late | Seat | Stored | Refused | Farewell | Clock} Frame */

export {};
