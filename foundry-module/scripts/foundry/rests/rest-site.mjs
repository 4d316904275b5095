/** @import { Text, View } from "#wire" */
/** @import { Client } from "../client.mjs" */
import { notify } from "../wording.mjs";

export const REST_SITE = "companion.restSite";

/**
 * @typedef {object} RestSite
 * @property {string} place  The id of a saved one, which speaks for all but the weather.
 * @property {string} site
 * @property {string} weather
 * @property {string} benefit
 * @property {number} tempHp
 * @property {number} hitDice
 * @property {string} skill
 * @property {number} skillBonus
 */

/**
 * Adds the Region behaviour that says what resting in an area is like. It only holds data.
 *
 * @param {Client} client
 */
export function registerRestSite({ link, text }) {
  const { NumberField, StringField } = foundry.data.fields;

  /**
   * A key of the campaign's rules, picked from a list. The list is not the field's `choices`, or
   * Foundry would reject the region whenever it loads the world before the rules are known.
   *
   * @param {"places" | "sites" | "weather" | "skills"} section
   */
  function ruleKey(section) {
    /** @extends {StringField<any>} */
    class RuleKeyField extends StringField {
      /**
       * @override
       * @param {any} config
       */
      _toInput(config) {
        const { places, campaign } = link.view;
        /** @type {Record<string, {name: string | Text}>} */
        const rules = section === "places" ? places : (campaign.rules?.[section] ?? {});
        const keys = new Set(["", ...Object.keys(rules), config.value ?? ""]);
        const gone = section === "places" ? "refusal.place.unknown" : "ui.no_longer_listed";
        const key = campaign.rules ? gone : "ui.not_connected";
        const options = [...keys].map((value) => ({
          value,
          label: text(rules[value]?.name ?? (value && { key })),
        }));
        return super._toInput({ ...config, options });
      }
    }
    return new RuleKeyField({ required: true, blank: true });
  }

  const amount = () =>
    new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 });

  /** @extends {foundry.data.regionBehaviors.RegionBehaviorType<any>} */
  class RestSiteBehavior extends foundry.data.regionBehaviors.RegionBehaviorType {
    /** @override */
    static LOCALIZATION_PREFIXES = ["COMPANION.foundry.site"];

    /** @override */
    static defineSchema() {
      return {
        place: ruleKey("places"),
        site: ruleKey("sites"),
        weather: ruleKey("weather"),
        benefit: new StringField({ required: true, blank: true }),
        tempHp: amount(),
        hitDice: amount(),
        skill: ruleKey("skills"),
        skillBonus: amount(),
      };
    }
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [REST_SITE]: RestSiteBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [REST_SITE]: "fa-solid fa-campground" });
}

/**
 * What the map says about resting where most of these tokens stand. Of overlapping regions that
 * hold as many, such as an inn inside a forest, the smaller is taken.
 *
 * @param {TokenDocument[]} tokens
 * @param {View} view
 */
export function siteUnder(tokens, { places }) {
  const standingIn = tokens.flatMap((token) => [...(token.regions ?? [])]);
  /** @param {RegionDocument} region */
  const held = (region) => standingIn.filter((other) => other === region).length;
  // @ts-expect-error `area` is new in Foundry 14.
  const [best] = standingIn.filter(siteOf).sort((a, b) => held(b) - held(a) || a.area - b.area);
  const site = best && siteOf(best);
  if (!site) return {};
  const saved = places[site.place];
  if (site.place && !saved) notify("warn", game.i18n.localize("COMPANION.foundry.site.place_gone"));
  if (!saved) return dialogFields(site);
  return {
    site: saved.site,
    benefit: saved.benefit ?? undefined,
    place: saved.name,
    weather: site.weather,
  };
}

/**
 * @param {RegionDocument} region
 * @returns {RestSite | undefined}
 */
function siteOf(region) {
  const behavior = region.behaviors.find(({ type, active }) => active && `${type}` === REST_SITE);
  return /** @type {any} */ (behavior)?.system;
}

/** @param {RestSite} site */
function dialogFields({ site, weather, benefit, tempHp, hitDice, skill, skillBonus }) {
  const amounts = { temp_hp: tempHp, hit_dice: hitDice, skill, skill_bonus: skillBonus };
  return { site, weather, benefit: { text: benefit, ...amounts } };
}
