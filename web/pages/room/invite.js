import { byId, copyText } from "../../ui/dom.js";
import { t } from "../../ui/text.js";

const COPIED_MS = 2000;

/**
 * Fills in the three ways into a room: its link, its code and its QR code.
 * @param {string} code
 */
export function showInvitation(code) {
  const url = `${location.origin}/r/${code}`;
  byId("code").textContent = code;
  byId("address").textContent = url;
  byId("qr", HTMLImageElement).src = `/r/${code}/qr.svg`;
  byId("only-here").hidden = !/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(
    location.hostname,
  );

  const copy = byId("copy");
  copy.addEventListener("click", async () => {
    copy.textContent = t((await copyText(byId("address"))) ? "invite.copied" : "invite.by_hand");
    setTimeout(() => copy.replaceChildren(t("invite.copy")), COPIED_MS);
  });
}
