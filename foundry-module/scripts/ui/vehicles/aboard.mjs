/** @import {VehicleSheet} from "#wire" */

/** @param {VehicleSheet} vehicle */
export const aboard = ({ stations }) =>
  Object.values(stations).flatMap(({ occupants }) => occupants);
