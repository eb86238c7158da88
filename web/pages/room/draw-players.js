/** Draws who is in the room, their totals once a round is scored, and the host's say in seats. */

/** @import { Draw, View } from "./draw.js" */
/** @import { Player, Room } from "./types.js" */

import { button, byId, el, redraw, setTexts, show } from "../../ui/dom.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { showNotice } from "../../ui/notice.js";
import { numberText, t } from "../../ui/text.js";
import { askToConfirm, isHost } from "./state.js";

/** @type {Draw} */
export function drawPlayers(view, state, before) {
  const { room, seat: ownSeat } = state;
  const list = byId("players");
  const hadFocus = list.contains(document.activeElement);
  // The next player's buttons may now be where the last one's were.
  if (list.childElementCount > room.players.length) ignoreLateTaps(list);
  const isNew = redraw(list, [room, ownSeat], () =>
    [...room.players]
      .sort((a, b) => b.total - a.total)
      .map((player) => {
        const item = describe(player, room, ownSeat);
        if (isHost(state) && player.seat !== ownSeat) item.append(controls(view, player));
        return item;
      }),
  );
  show({ "players-card": room.players.length });
  setTexts({ "players-title": t(hasTotals(room) ? "room.totals" : "room.players") });
  if (isNew && hadFocus) byId("players-title").focus({ preventScroll: true });
  drawSeatRequest(view, state, before);
  drawConfirmation(view, state, before);
}

/**
 * A seat whose player is here is given away only after a second question.
 * @type {Draw}
 */
function drawSeatRequest({ page, send }, state) {
  const player = isHost(state) && state.room.players.find(({ asked_for }) => asked_for);
  if (!player || state.confirming) return showNotice("seat", null);
  const { seat, name, present } = player;
  const gift = /** @type {const} */ ({ type: "give_seat", seat });
  showNotice("seat", {
    text: t(present ? "room.seat_in_use" : "room.seat_asked", { name }),
    label: t("room.give_seat"),
    action: () => (present ? page.change(askToConfirm, gift) : send(gift)),
    dismiss: () => send({ type: "refuse_seat", seat }),
  });
}

/** @type {Draw} */
function drawConfirmation(_, state) {
  const { confirming, room } = state;
  const dialog = byId("confirm", HTMLDialogElement);
  const player = room.players.find(({ seat }) => seat === confirming?.seat);
  if (!confirming || !player || !isHost(state)) return dialog.close();
  if (dialog.open) return;
  const { name } = player;
  setTexts({
    "confirm-title": t(`confirm.${confirming.type}`, { name }),
    "confirm-text": t(`confirm.${confirming.type}.about`, { name }),
    "do-it": t(`room.${confirming.type}`),
  });
  dialog.showModal();
  ignoreLateTaps(dialog);
}

/**
 * @param {View} view
 * @param {Player} player
 */
function controls({ page }, { seat, name, present }) {
  /** @param {"make_host" | "remove"} type */
  const control = (type) =>
    button(t(`room.${type}`), () => page.change(askToConfirm, { type, seat }), {
      class: "link",
      "aria-label": t(`room.${type}.named`, { name }),
    });
  return el("span", { class: "controls" }, present ? control("make_host") : "", control("remove"));
}

/** @param {Room} room */
function hasTotals({ phase, round_number }) {
  return phase === "results" || round_number > 1;
}

/**
 * @param {Player} player
 * @param {Room} room
 * @param {number | null} ownSeat
 */
function describe({ seat, name, present, in_round, score, total }, room, ownSeat) {
  const { phase, host, absent_host, round_number, settings, winners } = room;
  const tags = [
    seat === ownSeat && t("tag.you"),
    seat === (absent_host ?? host) ? t("tag.host") : seat === host && t("tag.acting_host"),
    phase !== "lobby" && !in_round && t("tag.just_joined"),
    !present && t("tag.away"),
  ];
  const scored = in_round && hasTotals(room);
  const note = el("small", {}, tags.filter(Boolean).join(", "));
  const star = el("span", { class: "star", role: "img", "aria-label": t("tag.winner") }, "★");
  const item = el(
    "li",
    {},
    el("span", { class: "token", "aria-hidden": "true" }, [...name][0]),
    el(
      "span",
      { class: "who" },
      el("bdi", {}, name),
      " ",
      winners.includes(seat) ? star : "",
      note,
    ),
    scored && phase === "results" && round_number > 1
      ? el("small", {}, `+${numberText(score)} `)
      : "",
    scored ? el("strong", { class: "total" }, numberText(total)) : "",
    scored && settings.target ? el("span", { class: "meter" }) : "",
  );
  item.classList.toggle("away", !present);
  item.classList.toggle("winner", winners.includes(seat));
  item.style.setProperty("--seat", String(seat));
  item.style.setProperty("--filled", String(Math.min(total / (settings.target ?? 1), 1)));
  return item;
}
