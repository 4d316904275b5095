import { registerAdvice } from "./foundry/advice/register.mjs";
import { rememberDisguises } from "./foundry/appearance.mjs";
import { registerArrival } from "./foundry/arrival.mjs";
import { Client } from "./foundry/client.mjs";
import { registerConnection } from "./foundry/connection.mjs";
import { registerDriving } from "./foundry/driving/register.mjs";
import { registerIndicator } from "./foundry/indicator.mjs";
import { registerLanguages } from "./foundry/languages/register.mjs";
import { registerMacros } from "./foundry/macros.mjs";
import { registerRests } from "./foundry/rests/register.mjs";
import { registerRollModifiers } from "./foundry/roll-modifiers.mjs";
import { registerSelfCheck } from "./foundry/self-check/register.mjs";
import { registerSkills } from "./foundry/skills/register.mjs";
import { registerVehicles } from "./foundry/vehicles/register.mjs";
import { registerVoyages } from "./foundry/voyages.mjs";
import { notify } from "./foundry/wording.mjs";
import { adapterFor } from "./systems/supported.mjs";
import { announceNews } from "./ui/news.mjs";

Hooks.once("init", () => {
  const adapter = adapterFor(game.system.id);
  if (!adapter) {
    Hooks.once("ready", () => {
      if (game.user.isGM) notify("warn", game.i18n.localize("COMPANION.foundry.other_system"));
    });
    return;
  }

  const client = new Client(adapter);
  registerConnection(client);
  registerIndicator(client);
  Hooks.once("ready", () => announceNews(client.link, (line) => notify("info", client.text(line))));
  rememberDisguises();
  registerMacros(client);
  registerRollModifiers(client);
  registerRests(client);
  registerSkills(client);
  registerLanguages(client);
  const vehicleHost = registerVehicles(client);
  registerArrival(client, vehicleHost);
  registerDriving(client, vehicleHost);
  registerVoyages(client);
  registerAdvice(client);
  registerSelfCheck(client);
});
