// Source: client/game.d.mts and the "Game" section of client/hooks.d.mts: init, i18nInit, setup,
// ready. Documents exist from `setup` on, and the interface and canvas are drawn before `ready`.
import { connect } from "./connection.mjs";
import { Hooks } from "./hooks.mjs";
import { provide } from "./strict.mjs";

const steps = {
  core: [],
  translations: [],
  documents: [],
  preparation: [],
  interface: [],
  canvas: [],
};

/** Has a concept take part in start-up. The step is given the world as the server sent it. */
export function during(phase, step) {
  steps[phase].push(step);
}

async function run(phase, data) {
  for (const step of steps[phase]) await step(data);
}

provide("game", { ready: false, version: "14.366", release: { generation: 14, build: 366 } });

window.addEventListener("DOMContentLoaded", async () => {
  const { data, resume } = await connect();
  provide("game", { userId: data.userId });
  await run("core", data);
  Hooks.callAll("init");
  await run("translations", data);
  Hooks.callAll("i18nInit");
  await run("documents", data);
  await run("preparation", data);
  Hooks.callAll("setup");
  await run("interface", data);
  await run("canvas", data);
  game.ready = true;
  resume();
  Hooks.callAll("ready");
});
