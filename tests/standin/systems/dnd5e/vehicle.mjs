// Source: data/actor/vehicle.mjs, data/actor/templates/attributes.mjs the converters in
// utils.mjs, and the units in config.mjs.
import { fillIn, requireStored } from "../records.mjs";

const STORED = [
  "abilities.\\w+.value",
  "attributes.ac.(calc|flat)",
  "attributes.hp.(value|max|temp|tempmax|dt)",
  "currency.(pp|gp|ep|sp|cp)",
  "attributes.movement.(walk|swim|fly|units)",
  "details.type",
  "traits.(size|di.value)",
];

const INITIAL = {
  abilities: { str: { value: 10 }, con: { value: 10 } },
  attributes: {
    ac: { calc: "flat", flat: null },
    capacity: { cargo: { units: "lb" }, creature: "" },
    hp: { value: null, max: null, temp: 0, tempmax: 0, dt: null },
    price: { value: null, denomination: "gp" },
    movement: { walk: 0, swim: 0, fly: 0, units: null },
    travel: { speeds: {}, units: "mph" },
  },
  crew: { value: [] },
  currency: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 },
  details: { type: "water" },
  passengers: { value: [] },
  traits: { size: "lg", di: { value: [] }, dr: { value: [] }, dv: { value: [] } },
};

const FEET_IN = { ft: 1, m: 10 / 3 };
const POUNDS_IN = { lb: 1, tn: 2000, kg: 2.5, Mg: 2500 };

export function prepareVehicle(system) {
  const { ac, hp, movement } = fillIn(system, INITIAL).attributes;
  hp.effectiveMax = Math.max((hp.max ?? 0) + hp.tempmax, 0);
  hp.value = Math.min(hp.value, hp.effectiveMax);
  ac.value = ac.calc === "flat" ? Number(ac.flat) : 10;
  movement.units ??= "ft";
}

export const requireStoredOfVehicle = (changes) => requireStored(changes, STORED);

export const convertLength = (value, from, to) => (value * FEET_IN[from]) / FEET_IN[to];

export const convertWeight = (value, from, to) => (value * POUNDS_IN[from]) / POUNDS_IN[to];
