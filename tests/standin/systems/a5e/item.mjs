// Source: documents/item/{item,class,object}.ts and managers/{ClassResource,Container,
// RollPreparation}Manager.ts. Activating an item makes the rolls of its first action.
import { unmodelled } from "/standin/strict.mjs";
import { fillIn, requireStored } from "../records.mjs";
import { constructD20RollFormula, getRollFormula } from "./modifiers.mjs";

const STORED = [
  "classLevels",
  "hp.hitDiceUsed",
  "(actions.\\w+.)?uses.(value|max|per)",
  "quantity|containerId",
];
const USABLE = ["feature", "interaction", "maneuver", "object", "spell"];

const FORMULAS = {
  attack: (actor, { ability }) => getRollFormula(actor, { type: "attack", ability }),
  damage: (_, { formula }) => formula,
  toolCheck(actor, { ability, tool }) {
    const { abilities, attributes, proficiencies } = actor.system;
    const modifiers = [
      { value: abilities[ability]?.check.mod },
      { value: proficiencies.tools.includes(tool) && attributes.prof },
      { value: actor.BonusesManager.getGlobalAbilityBonusesFormula("check") },
    ];
    return constructD20RollFormula({ actor, modifiers });
  },
};

export class ItemA5e extends Item {
  get slug() {
    return this.system.slug || this.name.toLowerCase().replaceAll(" ", "-");
  }

  get archetype() {
    return this.actor.itemTypes.archetype.find((item) => item.system.class === this.slug);
  }

  get casterType() {
    const own = this.system.spellcasting.casterType;
    return own === "none" ? (this.archetype?.system.spellcasting.casterType ?? own) : own;
  }

  get containerItems() {
    if (this.system.objectType !== "container") return undefined;
    const held = Object.values(this.system.items).flatMap(({ uuid }) => fromUuidSync(uuid) ?? []);
    return { allItems: held.flatMap((item) => [item, ...(item.containerItems?.allItems ?? [])]) };
  }

  /** A new container copies what it lists from other actors. Listing the copies is left out. */
  _onCreate(_data, _options, userId) {
    const others = this.containerItems?.allItems.filter(({ parent }) => parent !== this.parent);
    if (userId !== game.user.id || !others?.length) return;
    this.parent.createEmbeddedDocuments(
      "Item",
      others.map((item) => item.toObject()),
    );
  }

  prepareBaseData() {
    const { system } = this;
    if (USABLE.includes(this.type))
      fillIn(system, { actions: {}, uses: { value: 0, max: "", per: "" } });
    if (this.type !== "class") return;
    fillIn(system, { hp: { hitDiceUsed: 0 }, resources: [], spellcasting: { casterType: "none" } });
    this.hitDice = {
      current: system.classLevels - system.hp.hitDiceUsed,
      total: system.classLevels,
      size: system.hp.hitDiceSize,
    };
  }

  async activate() {
    const [action] = Object.values(this.system.actions);
    const rolls = [];
    for (const roll of Object.values(action.rolls)) {
      const formulaOf = FORMULAS[roll.type] ?? unmodelled(`a5e's ${roll.type} rolls`);
      rolls.push(
        await new Roll(formulaOf(this.actor, roll), this.actor.getRollData(this)).evaluate(),
      );
    }
    return ChatMessage.create({ flavor: this.name, rolls });
  }

  async _preUpdate(changes) {
    requireStored(changes, STORED);
  }
}
