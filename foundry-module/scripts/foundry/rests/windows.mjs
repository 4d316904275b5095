import { Refusal } from "../../link/refusal.mjs";
import { partyIn } from "../../ui/party.mjs";
import { gmQuestions, watchQuestions } from "../../ui/questions.mjs";
import { openPrompts, restsAskedFor } from "../../ui/rests/questions.mjs";
import { partyAwake } from "../../ui/rests/resting.mjs";
import { characterOf } from "../characters.mjs";
import { selectedTokens } from "../driving/tokens.mjs";
import { selectedCreatures } from "../languages/tokens.mjs";
import { PanelWindow } from "../panel-window.mjs";
import { notify } from "../wording.mjs";
import { siteUnder } from "./rest-site.mjs";
import { offerSystemRest } from "./without-service.mjs";

/**
 * @import { View } from "#wire"
 * @import { Client } from "../client.mjs"
 */

const DIALOG = {
  id: "companion-rest-dialog",
  title: "COMPANION.foundry.rest.start",
  icon: "fa-solid fa-campground",
  width: 560,
};
const PROMPTS = {
  id: "companion-rest-prompts",
  title: "COMPANION.foundry.rest.prompts",
  icon: "fa-solid fa-bed",
  width: 460,
};

/** The rest dialog, the tracker and a player's prompts, and when each opens by itself. */
export class RestWindows {
  /** @type {PanelWindow | undefined} */
  #dialog;
  #opening = Promise.resolve();
  #client;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    const { window } = client;
    window.hosts.rests = {
      startRest: ({ characters, kind }) =>
        characters ? this.openDialog(actorsOf(characters), { kind }) : this.restSelected(),
      enlistNpc: () => enlistSelectedNpc(client),
      resume: (discard) => client.lease.resume(discard),
    };
    const prompts = new PanelWindow(client, PROMPTS, ({ restPrompts }) => restPrompts());

    Hooks.once("ready", () => {
      if (game.user.isGM) {
        watchQuestions(client.link, trackerQuestions, { onNew: () => window.offer("rests") });
      } else {
        watchQuestions(client.link, openPrompts, {
          // The tracker shows the same prompts.
          onNew: () => (window.isShowing("rests") ? window : prompts).open(),
          onNone: () => prompts.close(),
        });
      }
    });
  }

  /** @param {TokenDocument} [clicked] */
  restSelected(clicked) {
    const { adapter, text } = this.#client;
    const selected = selectedTokens();
    const tokens = [...new Set(clicked ? [clicked, ...selected] : selected)];
    /** @type {Set<Actor>} */
    const characters = new Set();
    for (const { actor, name } of tokens) {
      if (!actor || !adapter.isCharacter(actor)) continue;
      if (actor.isToken) notify("warn", text({ key: "foundry.rest.unlinked", values: { name } }));
      else characters.add(actor);
    }
    this.openDialog([...characters], { tokens });
  }

  /**
   * Opens the dialog afresh, filled in from the region that the characters stand in. With no
   * actors and no tokens, it offers everyone who is not resting.
   *
   * @param {Actor[]} chosen Any NPCs among them rest with the characters.
   * @param {{kind?: "short" | "long", tokens?: TokenDocument[]}} from
   */
  openDialog(chosen, { kind, tokens = tokensOf(chosen) }) {
    const actors = [...new Set(chosen.map(characterOf))];
    const client = this.#client;
    if (!["online", "unpaired"].includes(client.link.status.state)) {
      offerSystemRest(client, chosen, kind).catch(reportError);
      return;
    }
    const { characters = [], followers } = Object.groupBy(
      actors.map(({ uuid }) => uuid),
      (_, index) => (client.adapter.isCharacter(actors[index]) ? "characters" : "followers"),
    );
    const prefill =
      actors.length || tokens.length
        ? { characters, followers, kind, ...siteUnder(tokens, client.link.view) }
        : { kind, ...siteUnder(tokensOf(awake(client.link.view)), client.link.view) };
    const dialog = new PanelWindow(client, DIALOG, ({ restDialog }) =>
      restDialog({
        ...prefill,
        onClose: (started) => {
          dialog.close();
          if (started) client.window.open("rests");
        },
      }),
    );
    client.snapshots.enlist(actors);

    // One after another, so that a double click leaves one dialog.
    this.#opening = this.#opening
      .then(async () => {
        await Promise.all([client.sync.flush(), this.#dialog?.close()]);
        if (this.#dialog?.rendered) return; // The GM chose to keep what was typed in it.
        this.#dialog = dialog;
        await dialog.open();
      })
      .catch(reportError);
  }
}

/** @param {View} view */
function trackerQuestions(view) {
  return [...gmQuestions(view), ...openPrompts(view), ...restsAskedFor(view)];
}

/** @param {Client} client */
async function enlistSelectedNpc(client) {
  const party = partyIn(client.link.view).flatMap(({ id, unowned }) => (unowned ? [] : id));
  const selected = selectedCreatures(client).find(({ character }) => !party.includes(character));
  if (!selected) throw new Refusal("foundry.rest.select_npc");
  await client.enlist([selected.character]);
  const { dead, name } = client.link.view.characters[selected.character] ?? {};
  if (dead) throw Refusal.saying("rest.dead", { name });
  return selected.character;
}

/** @param {View} view */
const awake = (view) => actorsOf(partyAwake(view));

/** @param {string[]} characters */
function actorsOf(characters) {
  return game.actors.filter(({ uuid }) => characters.includes(uuid));
}

/** @param {Actor[]} actors */
function tokensOf(actors) {
  const characters = actors.map(characterOf);
  return (
    canvas.scene?.tokens.filter(
      ({ actor }) => actor !== null && characters.includes(characterOf(actor)),
    ) ?? []
  );
}
