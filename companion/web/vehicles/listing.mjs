/** @import {Context} from "../../../foundry-module/scripts/ui/context.mjs" */
/** @import {CatalogueVehicle, VehicleCatalogue, Weapon} from "#wire" */

import { html, nothing } from "lit-html";
import { tag } from "../../../foundry-module/scripts/ui/pieces/tag.mjs";
import { kindOf } from "../../../foundry-module/scripts/ui/vehicles/figures.mjs";
import { weaponLine } from "../../../foundry-module/scripts/ui/vehicles/weapons.mjs";

/**
 * Entries of the catalogue, or of a table that is about to join it.
 * @param {Context} context
 * @param {{vehicles: CatalogueVehicle[], weapons: Weapon[]}} entries
 * @param {VehicleCatalogue} catalogue
 * @param {boolean} [isPreview]
 */
export function listing(context, { vehicles, weapons }, { armor }, isPreview) {
  const { t } = context;
  /** @param {CatalogueVehicle} model */
  function vehicleRow({ source, design }) {
    const { name, ac, hp, speed, crew, cost, journey_speed: mph } = design;
    const figures = [
      t("catalogue.figures", { ac, hp, speed, crew }),
      mph !== null && t("vehicle.mph", { mph }),
      cost !== null && t("catalogue.cost", { cost }),
      design.armor && t("catalogue.armor", { name: armor[design.armor] }),
      design.technological && t("catalogue.technological"),
      ...design.properties.map((key) => t(`vehicle.property.${key}`)),
      ...design.weapons.map((weapon) => weapon.name),
    ];
    return html`
      <li class="cp-row">
        <span class="cp-grow">
          <b>${name}</b> <small>${kindOf(context, design)}</small>
          <small class="cp-line">${figures.filter(Boolean).join(" · ")}</small>
        </span>
        ${tag(t(isPreview ? "catalogue.not_yet" : `catalogue.source.${source}`))}
      </li>`;
  }
  /** @param {Weapon} weapon */
  const weaponRow = (weapon) =>
    html`<li><b>${weapon.name}</b><small class="cp-line">${weaponLine(context, weapon)}</small></li>`;
  const rows = [...vehicles.map(vehicleRow), ...weapons.map(weaponRow)];
  return rows.length ? html`<ul class="cp-roster page-list">${rows}</ul>` : nothing;
}
