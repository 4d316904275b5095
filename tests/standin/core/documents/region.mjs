// Source: client/documents/region.d.mts, region-behavior.d.mts and
// client/data/region-behaviors/base.d.mts. Only rectangles are modelled, and no region events.
import { TypeDataModel } from "../data/model.mjs";
import { isEmpty } from "../data/objects.mjs";
import { declaredSubtypes } from "../packages.mjs";
import { provide, unmodelled } from "../strict.mjs";
import { Document, register } from "./document.mjs";

class RegionBehaviorType extends TypeDataModel {
  static events = {};

  get behavior() {
    return this.parent;
  }

  get region() {
    return this.parent.region;
  }

  get scene() {
    return this.region.parent;
  }

  prepareBaseData() {
    if (!isEmpty(this.constructor.events)) unmodelled("region events");
  }
}

class RegionBehavior extends Document {
  static documentName = "RegionBehavior";
  static defaults = { name: "", type: "", system: {}, disabled: false };

  get region() {
    return this.parent;
  }

  get active() {
    return !this.disabled && !this.region.hidden;
  }

  prepareBaseData() {
    if (!["modifyMovementCost", ...declaredSubtypes("RegionBehavior")].includes(this.type)) {
      throw new Error(`"${this.type}" is not a valid type for the RegionBehavior Document class`);
    }
  }
}

class RegionDocument extends Document {
  static documentName = "Region";
  static defaults = {
    name: "",
    color: "#3a7ca5",
    hidden: false,
    shapes: [],
    levels: [],
    elevation: { bottom: null, top: null },
  };
  static embedded = { RegionBehavior: "behaviors" };

  get tokens() {
    return new Set(this.parent.tokens.filter((token) => token.testInsideRegion(this)));
  }

  get area() {
    if (this.shapes.length > 1) unmodelled("the area of a region of several shapes");
    return this.shapes.reduce((sum, { width, height }) => sum + width * height, 0);
  }

  get polygons() {
    if (this.shapes.length > 1) unmodelled("the polygons of a region of several shapes");
    return this.shapes.map(({ x, y, width, height }) => ({
      points: [x, y, x + width, y, x + width, y + height, x, y + height],
    }));
  }

  testPoint(point) {
    const { bottom, top } = this.elevation;
    if (point.elevation < (bottom ?? -Infinity) || point.elevation > (top ?? Infinity))
      return false;
    return this.shapes.some(({ type, x, y, width, height }) => {
      if (type !== "rectangle") unmodelled(`regions shaped as a ${type}`);
      return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    });
  }
}

register(RegionBehavior);
register(RegionDocument);
provide("foundry.data.regionBehaviors", { RegionBehaviorType });
