/** @import {Context} from "../context.mjs" */
/** @import {Design, VehicleSheet} from "#wire" */
import { html, nothing } from "lit-html";
import { disclosure } from "../pieces/disclosure.mjs";
import { meter } from "../pieces/meter.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { tag } from "../pieces/tag.mjs";
import { signed } from "../wording.mjs";
import { section } from "./section.mjs";

/**
 * Such as "Huge military land vehicle".
 * @param {Context} context
 * @param {Design} design
 */
export const kindOf = ({ t }, { size, terrain, military }) =>
  t(military ? "vehicle.kind.military" : "vehicle.kind.civilian", {
    size: { key: `size.${size}` },
    terrain: { key: `ui.vehicle.terrain.${terrain}` },
  });

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
export function conditionTags({ t }, { destroyed, momentum, faults, lock, hidden, token_name }) {
  const secrets = [
    hidden ? tag(t("vehicle.hidden")) : nothing,
    token_name ? tag(t("vehicle.known_as", { name: token_name })) : nothing,
  ];
  if (destroyed) return [tag(t("vehicle.destroyed"), "failure"), ...secrets];
  return [
    ...faults.map(({ name }) => tag(name, "failure")),
    momentum ? tag(t("vehicle.momentum"), "open") : tag(t("vehicle.at_rest")),
    lock ? tag(t("vehicle.locked")) : nothing,
    ...secrets,
  ];
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
export function hull({ t }, { hp, malfunction_line: line }) {
  const label = t("vehicle.hp", { value: hp.value, max: hp.max });
  return html`
    <div class="cp-hull">
      ${meter([[hp.value > line ? "health" : "harmed", hp.value]], hp.max, label, [line])}
      <b>${label}</b>
      <small>${t("vehicle.malfunction_line", { line })}</small>
    </div>`;
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
export function statBlock(context, vehicle) {
  const { t, text } = context;
  const { id, name, design, journey_speed: mph, score, modifier } = vehicle;
  const figures = {
    ac: text(design.ac),
    ...(design.damage_threshold && { threshold: text(design.damage_threshold) }),
    speed: t("vehicle.feet", { feet: design.speed }),
    ...(mph !== null && { journey_speed: t("vehicle.mph", { mph }) }),
    scores: `${score} (${signed(modifier)})`,
    maneuver_dc: text(vehicle.maneuver_dc),
    collision: vehicle.collision,
  };
  return html`
    <header class="cp-actions cp-vehicle-title">
      ${portraitOf(context, { character: id, name })}
      <div class="cp-grow">
        <h2 class="cp-title">${name}</h2>
        <small>${kindOf(context, design)}</small>
      </div>
      ${conditionTags(context, vehicle)}
    </header>
    ${hull(context, vehicle)}
    ${statTiles(Object.entries(figures).map(([key, figure]) => [t(`vehicle.stat.${key}`), figure]))}`;
}

/** @param {[name: string, figure: string][]} figures */
export const statTiles = (figures) => html`
  <dl class="cp-stats">
    ${figures.map(([name, figure]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}
  </dl>`;

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
export function properties(context, { id, armor, properties, immune_to, also_immune_to, design }) {
  const { t } = context;
  /** @type {(key: string, summary: string, meaning: string) => unknown} */
  const explained = (key, summary, meaning) =>
    disclosure(context, { key: `${id}:${key}`, summary }, html`<small>${meaning}</small>`);
  const armored =
    armor &&
    explained(
      "armor",
      t("vehicle.armor", { name: armor.name, cover: { key: `ui.vehicle.cover.${armor.cover}` } }),
      t(armor.immune_to_breaker ? "vehicle.armor_heavy" : "vehicle.armor_light", {
        reduction: armor.reduction,
      }),
    );
  const types = [...immune_to, ...also_immune_to].map((type) => ({ key: `damage.${type}` }));
  return section(
    t("vehicle.properties"),
    html`
      ${armored || nothing}
      ${properties.map((key) =>
        explained(key, t(`vehicle.property.${key}`), t(`vehicle.meaning.${key}`)),
      )}
      ${types.length ? html`<small>${t("vehicle.immune", { types })}</small>` : nothing}
      ${design.notes ? html`<p>${design.notes}</p>` : nothing}`,
  );
}
