/** @import {Context} from "../context.mjs" */
/** @import {Arguments, Text, VehicleSheet, Weapon} from "#wire" */
/** @import {Host} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, selectField } from "../pieces/fields.mjs";
import { orNone } from "../pieces/form.mjs";
import { track } from "../pieces/meter.mjs";
import { tag } from "../pieces/tag.mjs";
import { Preview } from "../preview.mjs";
import { percent, signed } from "../wording.mjs";
import { aboard } from "./aboard.mjs";
import { byName, whoDoesIt } from "./people.mjs";
import { section } from "./section.mjs";

/** @type {(NonNullable<Arguments["vehicle.fire"]["mode"]> | "")[]} */
const MODES = ["", "advantage", "disadvantage"];

/**
 * Such as "4d8 piercing, 300/1,200 ft., armor-piercing".
 * @param {Context} context
 * @param {Weapon} weapon
 */
export function weaponLine({ t }, { damage, damage_type, range, long_range, ...weapon }) {
  return [
    t("vehicle.weapon.damage", { damage, type: { key: `damage.${damage_type}` } }),
    long_range
      ? t("vehicle.weapon.ranges", { range, long_range })
      : t("vehicle.feet", { feet: range }),
    weapon.hands > 1 && t("vehicle.weapon.hands", { hands: weapon.hands }),
    weapon.breaker && t("vehicle.field.breaker"),
    weapon.armor_piercing && t("vehicle.field.armor_piercing"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * A vehicle's weapons, with their odds against the target.
 * @param {Host} host
 * @returns {(context: Context, vehicle: VehicleSheet) => unknown}
 */
export function weaponsPanel({ targeting }) {
  const preview = new Preview("vehicle.aim");
  /** @type {unknown[]} */
  let seen = [];

  return (context, vehicle) => {
    const { view, isGm, remember, send, t } = context;
    const { id, design, magazines, equipment } = vehicle;
    if (!magazines.length && !equipment) return nothing;

    const { scene, token, changes } = targeting?.(context.refresh) ?? {};
    if (seen[0] !== view.vehicles || seen[1] !== changes) preview.askAgain();
    seen = [view.vehicles, changes];
    const { controls, gunner, ...chosen } = choices(context, vehicle, token);
    const { target, mode, waive } = chosen;
    const character = gunner === id ? undefined : gunner;
    const at = { vehicle: id, scene, waive };
    const aim = { ...at, token, target, mode };
    preview.follow(context, gunner && magazines.length ? { ...aim, character } : null);
    const unmanned = { key: "refusal.vehicle.nobody_aboard", values: { name: vehicle.name } };
    const why = gunner ? preview.refusal : unmanned;
    /** @param {{serial: number}} gun */
    const tick = ({ serial }) => `${id}:ticked:${serial}`;
    const guns = magazines.map((magazine, mount) => ({
      ...magazine,
      ...(why && { fire_blocked: why, reload_blocked: why }),
      ...preview.answer?.weapons[mount],
      mount,
      ticked: context.recall(tick(magazine), true),
    }));
    const inBroadsides = gunner === id && guns.length > 1;

    /** @type {(key: string, run: () => Promise<unknown>, more: object) => unknown} */
    const button = (key, run, more) =>
      actionButton(context, {
        key: `${id}:${key}`,
        label: t(`vehicle.weapon.${key.split(":")[0]}`),
        icon: key.startsWith("reload") ? "repeat" : "die",
        basis: changes,
        run: () => run().then(() => remember(`${id}:waive`, false)),
        ...more,
      });

    /** @param {(typeof guns)[number]} gun */
    function row({ mount, loaded, spare, chance, bonus, ticked, ...gun }) {
      const [weapon, name] = [design.weapons[mount], context.text(gun.name)];
      const ammunition = t("vehicle.weapon.ammunition", { loaded, shots: weapon.shots, spare });
      const odds = chance == null ? bonus != null && signed(bonus) : percent(chance);
      const served = { character, weapon: mount };
      const set = (/** @type {boolean} */ on) => remember(tick(gun), on);
      return html`
        <div class="cp-actions cp-box" role="group" aria-label=${name}>
          <div class="cp-weapon">
            <b>${inBroadsides ? checkbox({ label: name, value: ticked, set }) : name}</b>
            <small class="cp-line">${weaponLine(context, weapon)}</small>
            ${track([["held", loaded]], weapon.shots, ammunition)}
            <small class="cp-line">${ammunition}</small>
          </div>
          ${gun.mode ? tag(t(`vehicle.mode.${gun.mode}`)) : nothing}
          ${odds ? tag(t("vehicle.weapon.chance", { chance: odds }), "open") : nothing}
          ${button(`fire:${mount}`, () => send("vehicle.fire", { ...aim, ...served }), { blocked: gun.fire_blocked })}
          ${button(`reload:${mount}`, () => send("vehicle.reload", { ...at, ...served }), { blocked: gun.reload_blocked })}
        </div>`;
    }

    /**
     * Has the hands serve each of these that can be served.
     * @param {string} key
     * @param {typeof guns} some
     * @param {"fire_blocked" | "reload_blocked"} reason
     * @param {(weapons: number[]) => Promise<unknown>} order
     */
    function together(key, some, reason, order) {
      const weapons = some.filter((gun) => !gun[reason]).map(({ mount }) => mount);
      const none = some[0]?.[reason] ?? { key: "ui.vehicle.weapon.none_ticked" };
      return button(key, () => order(weapons), {
        blocked: weapons.length ? null : none,
        look: key === "broadside" ? "primary" : undefined,
      });
    }

    const { target: name, feet } = preview.answer ?? {};
    const aimed = t(`vehicle.weapon.${feet == null ? "aimed" : "aimed_from"}`, {
      name: name ?? "",
      feet: feet ?? 0,
    });
    const ticked = guns.filter((gun) => gun.ticked);
    const orders = () => [
      together("broadside", ticked, "fire_blocked", (weapons) =>
        send("vehicle.broadside", { ...aim, weapons }),
      ),
      together("reload_all", guns, "reload_blocked", (weapons) =>
        send("vehicle.reload_several", { ...at, weapons }),
      ),
    ];
    const machinery = () => html`
      <div class="cp-actions cp-box">
        <div class="cp-grow">
          <b>${t("vehicle.property.heavy_equipment")}</b>
          ${equipment?.damage ? html`<small class="cp-line">${t("vehicle.weapon.equipment", { damage: equipment.damage })}</small>` : nothing}
        </div>
        ${button("strike", () => send("vehicle.strike", aim), { blocked: equipment?.blocked })}
      </div>`;
    const waiver = checkbox({
      label: t("vehicle.weapon.waive"),
      value: waive,
      set: (on) => remember(`${id}:waive`, on),
    });
    return section(
      t("vehicle.weapons"),
      html`
        <div class="cp-actions cp-inline">${controls}${isGm ? waiver : nothing}</div>
        <div class="cp-actions">
          <span class="cp-grow" role="status">${name ? aimed : targeting && !token && guns.length ? t("vehicle.weapon.how_to_aim") : nothing}</span>
          ${inBroadsides ? orders() : nothing}
        </div>
        ${guns.map(row)}
        ${equipment ? machinery() : nothing}`,
    );
  };
}

/**
 * Who shoots, how, and at which vehicle if no token is targeted. The hands have the vehicle's id.
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {string} [token]
 */
function choices(context, vehicle, token) {
  const { view, isGm, recall, remember, t } = context;
  const { id, hands, stations, crew_bonus, magazines } = vehicle;
  const obeyed = hands && (isGm || stations.driver.occupants[0]?.mine);
  const { chosen, control } = whoDoesIt(context, `${id}:gunner`, t("vehicle.weapon.gunner"), [
    ...(obeyed ? [{ id, name: t("vehicle.weapon.by_hands", { bonus: signed(crew_bonus) }) }] : []),
    ...aboard(vehicle).filter(({ mine }) => mine),
  ]);
  const others = Object.values(view.vehicles).filter((each) => each.id !== id && !each.destroyed);
  const target = others.find((each) => !token && each.id === recall(`${id}:target`, ""))?.id;
  const mode = recall(`${id}:mode`, MODES[0]);
  const targets = selectField({
    label: t("vehicle.weapon.target"),
    value: target ?? "",
    set: (value) => remember(`${id}:target`, value),
    options: orNone(
      t("none"),
      others.sort(byName).map((each) => ({ value: each.id, label: each.name })),
    ),
  });
  const modes = selectField({
    label: t("vehicle.weapon.mode"),
    value: mode,
    set: (value) => remember(`${id}:mode`, value),
    options: MODES.map((value) => ({ value, label: t(`vehicle.mode.${value || "plain"}`) })),
  });
  return {
    // Heavy equipment is always the driver's.
    controls: [token ? nothing : targets, modes, magazines.length ? control : nothing],
    gunner: chosen?.id,
    target,
    mode: mode || undefined,
    waive: recall(`${id}:waive`, false),
  };
}
