// Source: client/documents/user.d.mts and collections/users.d.mts; `userConnected` in hooks.d.mts.
import { onFrame } from "../connection.mjs";
import { Collection } from "../data/collection.mjs";
import { during } from "../game.mjs";
import { Hooks } from "../hooks.mjs";
import { provide } from "../strict.mjs";
import { Document, register } from "./document.mjs";

/** Source: client/canvas/placeables/tokens/targets.d.mts. Other clients are not told. */
class UserTargets extends Set {
  add(token) {
    super.add(token);
    Hooks.callAll("targetToken", game.user, token, true);
    return this;
  }

  delete(token) {
    const had = super.delete(token);
    if (had) Hooks.callAll("targetToken", game.user, token, false);
    return had;
  }
}

class User extends Document {
  static documentName = "User";
  static collectionName = "users";
  static defaults = { name: "", role: 1, character: null, color: "#888888" };

  active = false;
  targets = new UserTargets();

  get character() {
    return game.actors.get(this._source.character) ?? null;
  }

  get isGM() {
    return this.role >= CONST.USER_ROLES.ASSISTANT;
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }
}

class Users extends Collection {
  /** The same user on every client: the highest role, then the first id. */
  get activeGM() {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }
}

const users = register(User, { collection: new Users() });

provide("game", {
  get user() {
    return users.get(game.userId) ?? null;
  },
});

during("documents", ({ activeUsers }) => {
  for (const id of activeUsers) users.get(id).active = true;
});

onFrame("activity", ({ userId, active }) => {
  users.get(userId).active = active;
  ui.players.render();
  Hooks.callAll("userConnected", users.get(userId), active);
});
