/** @import { Party } from "../party/model.js" */
/** @import { Invitation } from "../net/api.js" */
import { find } from "../dom.js";

const PURPOSES = {
  play: "Whoever opens this link plays on your board. No sign-up.",
  watch: "Whoever opens this link sees the board live, and can change nothing.",
};

/**
 * @param {Invitation | null} invitation null while it is on its way
 * @param {"play" | "watch"} kind
 * @param {Party} party
 */
export function showLink(invitation, kind, { hideLinks, locked }) {
  const concealed = kind === "play" && hideLinks;
  const link = concealed ? undefined : invitation?.[kind];
  const panel = find("#invite-panel");
  panel.classList.toggle("concealed", concealed);
  panel.setAttribute("aria-label", `The ${kind} link`);
  find("#invite-purpose").textContent =
    kind === "play" && locked ? "The room is locked: the link lets nobody new in." : PURPOSES[kind];
  find("#invite-loopback").hidden = !invitation?.loopback;
  find("#copy-clean").hidden = kind !== "watch";
  /** @type {HTMLInputElement} */
  const field = find("#invite-link");
  field.value = link?.url ?? "";
  field.placeholder = concealed ? "Hidden. Copying still works." : "";
  field.onfocus = () => field.select();
  const qr = link ? [Object.assign(new Image(), { src: link.qr, alt: "QR code of the link" })] : [];
  if (find("#invite-qr").querySelector("img")?.src !== qr[0]?.src)
    find("#invite-qr").replaceChildren(...qr);
  find("#invite-code").textContent = link ? codeInWords(link.code) : "•••• ••••";
  find("#invite-site").textContent = invitation ? joinAddress(invitation) : "";
  find("#invite-expiry").textContent = link
    ? `Valid for ${Math.floor(link.code_seconds / 60)} minutes`
    : "";
}

/** @param {string} code */
export function codeInWords(code) {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}

/** @param {Invitation} invitation */
export function joinAddress({ site }) {
  return `${new URL(site).host}/join`;
}
