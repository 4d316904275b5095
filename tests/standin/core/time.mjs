// Source: client/helpers/time.d.mts. World time is the world setting "core.time".
import { calendar } from "./data/calendar.mjs";
import { Hooks } from "./hooks.mjs";
import "./settings.mjs";
import { during } from "./game.mjs";
import { provide, strict } from "./strict.mjs";

let worldTime = 0;

const seconds = (time) => (typeof time === "number" ? time : calendar.componentsToTime(time));

const time = strict("game.time", {
  calendar,
  get worldTime() {
    return worldTime;
  },
  get components() {
    return calendar.timeToComponents(worldTime);
  },
  set: (to, options) => game.settings.set("core", "time", seconds(to), options),
  advance: (delta, options) => time.set(worldTime + seconds(delta), options),
});

game.settings.register("core", "time", {
  scope: "world",
  type: Number,
  default: 0,
  onChange(now, options, userId) {
    const delta = now - worldTime;
    worldTime = now;
    Hooks.callAll("updateWorldTime", now, delta, options, userId);
  },
});

during("core", () => {
  worldTime = game.settings.get("core", "time");
});
provide("game", { time });
