/** @import {Context} from "../../../foundry-module/scripts/ui/context.mjs" */
/** @import {IssuedToken, Player} from "#wire" */

import { html, nothing } from "lit-html";
import { actionButton } from "../../../foundry-module/scripts/ui/pieces/button.mjs";
import { tag } from "../../../foundry-module/scripts/ui/pieces/tag.mjs";
import { since } from "../handing-over.mjs";

const SCRIPT = "script:";
const WEB_PAGE = "gm";

/** @type {(context: Context, id: string) => string} Tells one of a player's links from another. */
export const linkName = ({ t }, id) =>
  t("access.link_name", { mark: id.slice(0, 4).toUpperCase() });

/**
 * Every link, browser and script that can get in, and the way to show each out.
 * @param {Context} context
 * @param {IssuedToken[]} tokens
 * @param {Player[]} players
 * @param {string} [own]  This browser's token.
 */
export function tokenList(context, tokens, players, own) {
  const { t, send } = context;
  /** @param {IssuedToken} token */
  function row(token) {
    const { id, created_at } = token;
    const who = holder(context, token, players);
    const link = token.role === "player" && linkName(context, id);
    return html`
      <li class="cp-actions">
        <span class="cp-grow">
          <b>${who}</b> ${link ? tag(link) : nothing} ${id === own ? tag(t("access.this_browser")) : nothing}
          ${since(context, created_at)}
        </span>
        ${actionButton(context, {
          key: `revoke:${id}`,
          label: t("access.revoke"),
          name: t("access.revoke_this", { who: link ? [who, link].join(", ") : who }),
          look: "quiet",
          warning:
            id === own
              ? [context.unsaved.size ? t("unsaved") : "", t("access.revoke_own_warning")]
                  .join(" ")
                  .trim()
              : t("access.revoke_warning"),
          run: () => send("access.revoke", { id }),
        })}
      </li>`;
  }
  if (!tokens.length) return nothing;
  return html`
    <section class="cp-stack">
      <h3 class="cp-heading">${t("access.inside")}</h3>
      <ul class="cp-roster page-list">${tokens.map(row)}</ul>
    </section>`;
}

/**
 * The service knows a player only by their id and their characters.
 * @param {Context} context
 * @param {IssuedToken} token
 * @param {Player[]} players
 */
function holder({ t }, { user, role }, players) {
  if (role === "player") {
    const characters = players.find((each) => each.user === user)?.characters;
    return characters ? t("access.player", { characters }) : t("access.former_player");
  }
  if (user.startsWith(SCRIPT)) return t("access.a_script", { name: user.slice(SCRIPT.length) });
  return t(user === WEB_PAGE ? "access.gm_on_web" : "access.gm_in_foundry");
}
