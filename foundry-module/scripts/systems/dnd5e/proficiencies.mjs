/** @import { LiveActor, LiveItem } from "../adapter.mjs" */
/** @import { LanguageList } from "../languages.mjs" */
/** @import { Proficiencies } from "../snapshot.mjs" */
import { keysFrom, kitKeys, languageKeys, proficiencyLevels, skillKey } from "../keys.mjs";
import { withUnlisted } from "../skills.mjs";

export const toolKey = keysFrom({
  air: "air_vehicles",
  alchemist: "alchemists_supplies",
  brewer: "brewers_supplies",
  calligrapher: "calligraphers_supplies",
  card: "playing_card_set",
  carpenter: "carpenters_tools",
  cartographer: "cartographers_tools",
  chess: "board_game_set",
  cobbler: "cobblers_tools",
  cook: "cooks_utensils",
  dice: "dice_set",
  disg: "disguise_kit",
  forg: "forgery_kit",
  glassblower: "glassblowers_tools",
  herb: "herbalism_kit",
  jeweler: "jewelers_tools",
  land: "land_vehicles",
  leatherworker: "leatherworkers_tools",
  mason: "masons_tools",
  navg: "navigators_tools",
  painter: "painters_supplies",
  panflute: "pan_flute",
  pois: "poisoners_kit",
  potter: "potters_tools",
  smith: "smiths_tools",
  space: "space_vehicles",
  thief: "thieves_tools",
  tinker: "tinkers_tools",
  water: "water_vehicles",
  weaver: "weavers_tools",
  woodcarver: "woodcarvers_tools",
});

/**
 * A prepared `value` includes Jack of All Trades. It includes Remarkable Athlete too, which goes
 * with the ability that is rolled, and so is left to the service.
 *
 * @param {{value: number, effectValue: number, prof?: {rounding: string}}} entry
 */
const multiplierOf = ({ value, effectValue, prof }) =>
  value < 1 && prof?.rounding === "up" ? effectValue : value;

/**
 * @param {LiveActor} actor
 * @returns {Proficiencies}
 */
export function proficienciesOf({ flags, items, system: { skills, tools, traits } }) {
  const { value: chosen, custom } = traits.languages;
  const legacy = dnd5e.settings.rulesVersion === "legacy";
  const reach = legacy ? "checks" : "skills";
  return {
    ...withUnlisted(
      Object.entries(skills).map(([id, s]) => [skillKey(id), multiplierOf(s)]),
      flags,
    ),
    jack_of_all_trades: flags.dnd5e?.jackOfAllTrades ? reach : null,
    remarkable_athlete: Boolean(legacy && flags.dnd5e?.remarkableAthlete),
    tools: proficiencyLevels(
      Object.entries(tools).map(([id, t]) => [toolKey(id), multiplierOf(t)]),
    ),
    kits: kitsIn(items),
    languages: languageKeys([
      ...[...chosen].filter((key) => key !== "ALL" && !CONFIG.DND5E.languages[key]?.children),
      ...spokenWithin(CONFIG.DND5E.languages, chosen, chosen.has("ALL")),
      ...(custom ?? "").split(";"),
    ]),
  };
}

/**
 * Languages form a tree, and choosing a heading chooses all that is under it. Primordial is no
 * heading: by our rules Aquan and the others are its relatives, each with a rank of its own.
 *
 * @param {Record<string, any>} branch
 * @param {Set<string>} chosen
 * @param {boolean} whole
 * @returns {string[]}
 */
function spokenWithin(branch, chosen, whole) {
  return Object.entries(branch).flatMap(([key, { children = {}, selectable = true }]) => {
    const spoken = whole || chosen.has(key);
    const under = spokenWithin(children, chosen, selectable ? whole : spoken);
    return spoken && selectable ? [key, ...under] : under;
  });
}

/**
 * A tool is known by its name, and by the kind of tool that it says it is.
 *
 * @param {Iterable<LiveItem>} items
 */
function kitsIn(items) {
  const tools = [...items].filter(({ type, system }) => type === "tool" && system.quantity !== 0);
  return kitKeys(tools.flatMap(({ name, system }) => [name, toolKey(system.type?.baseItem ?? "")]));
}

/**
 * @param {LiveActor} actor
 * @returns {LanguageList}
 */
export function languageListOf(actor) {
  /** @type {{value?: string[], custom?: string}} */
  const { value = [], custom = "" } = actor._source.system.traits?.languages ?? {};
  const offered = spokenWithin(CONFIG.DND5E.languages, new Set(), true);
  const typed = custom.split(";").map((each) => each.trim());
  /** @param {string} language */
  const isKey = (language) => offered.includes(language) || value.includes(language);
  return {
    stored: [...value, ...typed.filter(Boolean)],
    offered,
    update: (stored) => ({
      "system.traits.languages.value": stored.filter(isKey),
      "system.traits.languages.custom": stored.filter((each) => !isKey(each)).join("; "),
    }),
  };
}
