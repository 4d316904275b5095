// Source: client/helpers/client-settings.d.mts and client/documents/setting.d.mts. World settings
// are documents that every client holds; client settings are in the browser's localStorage.
import { DataField } from "./data/fields.mjs";
import { deepClone } from "./data/objects.mjs";
import { Document, register } from "./documents/document.mjs";
import { during } from "./game.mjs";
import { Hooks } from "./hooks.mjs";
import { onlyKeys, provide, strict, unmodelled } from "./strict.mjs";

const SETTING_KEYS = "name hint scope config type choices default onChange requiresReload";
const MENU_KEYS = "name label hint icon type restricted";
const registered = new Map();
const menus = new Map();
let stored;

class Setting extends Document {
  static documentName = "Setting";
  static collectionName = "settings";
  static defaults = { key: "", value: null, user: null };

  _onCreate(_data, options, userId) {
    this._onUpdate({}, options, userId);
  }

  _onUpdate(_changed, options, userId) {
    const config = registered.get(this.key);
    config?.onChange?.(cast(config, this.value), options, userId);
  }
}

function configOf(namespace, key) {
  const config = registered.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return config;
}

function cast({ type, default: initial }, json) {
  const value = json === null ? deepClone(initial) : JSON.parse(json);
  if (type instanceof DataField) return type.clean(value);
  if (value === undefined || value === null) return null;
  return [String, Number, Boolean].includes(type) ? type(value) : value;
}

const settings = strict("game.settings", {
  settings: registered,
  menus,
  register(namespace, key, config) {
    onlyKeys("a setting", config, SETTING_KEYS.split(" "));
    const { scope = "client" } = config;
    if (!["world", "client"].includes(scope)) unmodelled(`settings of scope "${scope}"`);
    const id = `${namespace}.${key}`;
    registered.set(id, { ...config, scope, namespace, key, id });
  },
  registerMenu(namespace, key, config) {
    onlyKeys("a settings menu", config, MENU_KEYS.split(" "));
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("You must provide a menu type that is an ApplicationV2 subclass");
    }
    menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  },
  get(namespace, key) {
    const config = configOf(namespace, key);
    if (config.scope === "client") return cast(config, localStorage.getItem(config.id));
    return cast(config, stored().find((setting) => setting.key === config.id)?.value ?? null);
  },
  async set(namespace, key, value, options = {}) {
    const config = configOf(namespace, key);
    const json = JSON.stringify(value);
    if (config.scope === "client") {
      localStorage.setItem(config.id, json);
      config.onChange?.(cast(config, json), options);
      Hooks.callAll("clientSettingChanged", config.id, value, options);
      return value;
    }
    if (!game.ready)
      throw new Error("You may not set a World-level Setting before the Game is ready.");
    const existing = stored().find((setting) => setting.key === config.id);
    if (existing) await existing.update({ value: json }, options);
    else await Setting.create({ key: config.id, value: json }, options);
    return value;
  },
});

const collection = register(Setting, { exposed: false });
provide("game", { settings });

// Settings can be read during `init`, before any document has been built.
during("core", ({ documents }) => {
  stored = () => (collection.size ? collection.contents : documents.settings);
});
