// Source: client/documents/combat.d.mts and combatant.d.mts. By client/hooks.d.mts, `combatStart`
// fires only on the client that starts the combat, before the update, and `combatTurnChange` on
// every client after it.
import { Collection } from "../data/collection.mjs";
import { Hooks } from "../hooks.mjs";
import { provide } from "../strict.mjs";
import { Document, register } from "./document.mjs";

export class Combatant extends Document {
  static documentName = "Combatant";
  static defaults = { actorId: null, tokenId: null, sceneId: null, initiative: null };

  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
}

function stateOf({ round, turn, combatant }) {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

export class Combat extends Document {
  static documentName = "Combat";
  static collectionName = "combats";
  static defaults = { active: true, round: 0, turn: null };
  static embedded = { Combatant: "combatants" };

  get started() {
    return this.round > 0;
  }

  get turns() {
    return this.combatants.contents.sort((a, b) => b.initiative - a.initiative);
  }

  get combatant() {
    return this.turns[this.turn];
  }

  nextTurn() {
    const last = this.turn + 1 >= this.turns.length;
    return this.update(last ? { round: this.round + 1, turn: 0 } : { turn: this.turn + 1 });
  }

  _adopt(source) {
    this.previous = "_source" in this ? stateOf(this) : null;
    super._adopt(source);
  }

  _onUpdate(changes) {
    if (!("round" in changes || "turn" in changes)) return;
    Hooks.callAll("combatTurnChange", this, this.previous, stateOf(this));
  }

  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }
}

class CombatEncounters extends Collection {
  get active() {
    return this.find((combat) => combat.active);
  }
}

register(Combatant);
const combats = register(Combat, { collection: new CombatEncounters() });
provide("game", {
  get combat() {
    return combats.active ?? null;
  },
});
