// Source: client/helpers/hooks.d.mts. Listeners are not awaited, and one that throws is logged.
import { provide, strict } from "./strict.mjs";

const events = {};
let lastId = 0;

function run(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    console.error(`Error thrown in a listener of "${entry.hook}": ${error.stack}`);
  }
}

export const Hooks = strict("Hooks", {
  events,
  on(hook, fn, { once = false } = {}) {
    events[hook] = [...(events[hook] ?? []), { hook, fn, once, id: ++lastId }];
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, which) {
    events[hook] = (events[hook] ?? []).filter(({ fn, id }) => fn !== which && id !== which);
  },
  callAll(hook, ...args) {
    for (const entry of events[hook] ?? []) run(entry, args);
    return true;
  },
  call: (hook, ...args) => (events[hook] ?? []).every((entry) => run(entry, args) !== false),
});

provide("", { Hooks });
provide("foundry.helpers", { Hooks });
