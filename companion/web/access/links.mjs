/** @import {Invitation, IssuedToken, Player} from "#wire" */
/** @import {Context} from "../../../foundry-module/scripts/ui/context.mjs" */
/** @import {HomeNetwork} from "./home-network.mjs" */

import { html, nothing } from "lit-html";
import { isLoopback, normaliseAddress } from "../../../foundry-module/scripts/link/address.mjs";
import { actionButton } from "../../../foundry-module/scripts/ui/pieces/button.mjs";
import { textField } from "../../../foundry-module/scripts/ui/pieces/fields.mjs";
import { notice } from "../../../foundry-module/scripts/ui/pieces/notice.mjs";
import { copyField } from "../handing-over.mjs";
import { ADDRESS } from "../service.mjs";
import { PUBLIC_ADDRESS } from "./manifest.mjs";
import { linkName } from "./tokens.mjs";

/** @param {string} known  An address that was typed stands in only for the one that it replaced. */
const storageKey = (known) => `companion.players-address.${known}`;

/**
 * @param {Context} context
 * @param {Player[]} players
 * @param {IssuedToken[]} tokens
 * @param {HomeNetwork} home
 */
export function personalLinks(context, players, tokens, home) {
  const { t, recall, remember } = context;
  // Behind a proxy that the service was not told of, this page knows the better address.
  const known = home.reach?.address ?? (isLoopback(ADDRESS) ? PUBLIC_ADDRESS : ADDRESS);
  const address = recall(storageKey(known), localStorage.getItem(storageKey(known)) ?? known);
  const unreachable = { title: t("access.loopback"), body: t("access.loopback_advice") };
  const isOwn = isLoopback(address) || isLoopback(`http://${address}`);
  const links = () => html`
    ${home.offer(context)}
    ${textField({
      name: "address",
      label: t("access.players_address"),
      literal: true,
      value: address,
      set: (typed) => remember(storageKey(known), typed),
    })}
    ${isOwn && home.reach?.state !== "closed" ? notice(unreachable) : nothing}
    <ul class="cp-roster page-list">${players.map((each) => row(context, each, { address, known }, tokens))}</ul>`;
  return html`
    <section class="cp-stack">
      <h3 class="cp-heading">${t("access.links")}</h3>
      <p>${t(players.length ? "access.links_hint" : "access.no_players")}</p>
      ${players.length ? links() : nothing}
    </section>`;
}

/**
 * @param {Context} context
 * @param {Player} player
 * @param {{address: string, known: string}} addresses  As typed, and as the service knows it.
 * @param {IssuedToken[]} tokens
 */
function row(context, { user, characters }, addresses, tokens) {
  const { t, recall, remember, send } = context;
  const who = t("access.player", { characters });
  // One at a time, so that a screen held up to one player does not show another's.
  // It goes when phones are let in or kept out, since it holds the address from before.
  const key = `invitation:${addresses.known}`;
  const shown = recall(key, /** @type {(Invitation & {user: string}) | null} */ (null));
  async function invite() {
    const address = normaliseAddress(addresses.address, "http://localhost", location.port);
    remember(key, { user, ...(await send("user.invite", { user, address })) });
    if (address === addresses.known) localStorage.removeItem(storageKey(address));
    else localStorage.setItem(storageKey(addresses.known), address);
  }
  const works = shown?.user === user && tokens.some(({ id }) => id === shown.id);
  return html`
    <li class="cp-actions">
      <b class="cp-grow">${who}</b>
      ${actionButton(context, {
        key: `invite:${user}`,
        label: t("access.make_link"),
        name: t("access.make_link_for", { who }),
        icon: "link",
        run: invite,
      })}
      ${works ? invitation(context, shown) : nothing}
    </li>`;
}

/**
 * @param {Context} context
 * @param {Invitation} invitation
 */
const invitation = (context, { link, qr, id = "" }) =>
  link &&
  html`
  <div class="cp-offer cp-stack">
    <b>${linkName(context, id)}</b>
    <img class="page-qr" src=${qr} alt=${context.t("access.qr")} />
    ${copyField(context, context.t("access.link"), link)}
    <small>${context.t("access.shown_once")}</small>
  </div>`;
