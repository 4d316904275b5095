import { registerConnection } from "./foundry/connection.mjs";
import { registerDriving } from "./foundry/driving/register.mjs";
import { registerIndicator } from "./foundry/indicator.mjs";
import { registerLanguages } from "./foundry/languages/register.mjs";
import { registerMacros } from "./foundry/macros.mjs";
import { registerRests } from "./foundry/rests/register.mjs";
import { registerRollModifiers } from "./foundry/roll-modifiers.mjs";
import { registerSkills } from "./foundry/skills/register.mjs";
import { Table } from "./foundry/table.mjs";
import { registerVehicles } from "./foundry/vehicles/register.mjs";
import { adapterFor } from "./systems/supported.mjs";

Hooks.once("init", () => {
  const adapter = adapterFor(game.system.id);
  if (!adapter) return; // The manifest has Foundry offer the module only to supported systems.

  const table = new Table(adapter);
  registerConnection(table);
  registerIndicator(table);
  registerMacros(table);
  registerRollModifiers(table);
  registerRests(table);
  registerSkills(table);
  registerLanguages(table);
  registerVehicles(table);
  registerDriving(table);
});
