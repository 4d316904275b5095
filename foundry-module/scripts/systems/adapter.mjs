/** @import { BonusInput, HitDiceInput, HitPointsInput, PoolInput, SheetChangeInput, SheetInput } from "#wire" */

/**
 * What the module needs from a game system. Every system data path is behind this interface.
 *
 * @typedef {object} Adapter
 * @property {(actor: LiveActor) => boolean} isCharacter
 *   Whether this is a player character's kind of actor.
 * @property {(actor: LiveActor) => boolean} isCreature
 *   Whether it is that or an NPC, the only kinds that can be snapshot.
 * @property {(actor: LiveActor) => LiveActor} originalOf
 *   The actor that has turned into this one, or else this one.
 * @property {(original: LiveActor) => LiveActor} currentShape The reverse of that.
 * @property {(actor: LiveActor) => Sheet} snapshot
 *   The actor as it is now, without `owners`, which are Foundry's business.
 * @property {(actor: LiveActor, change: SheetChange) => Writes} writesFor
 *   The updates that would make a change, apart from any to a missing path. Writes nothing.
 * @property {object} [harmless] Options for an update that may lower hit points, but is not damage.
 * @property {(actor: LiveActor) => string[]} missingPaths
 *   The paths that a change could write to, and that this release of the system does not have.
 * @property {(actor: LiveActor, type: string) => import("./body.mjs").Defenses} defenses
 *   How any actor with a body stands against a type of damage.
 * @property {(modifiersOf: ModifiersOf) => void} modifyRolls
 *   Has every native d20 test take the modifiers. Call once, in `setup`, on every client.
 * @property {import("./vehicles.mjs").VehicleAdapter} vehicles
 * @property {(rests: RestRequests) => void} interceptRests
 *   Has the native rest buttons ask first. Call once, in `setup`, on every client.
 * @property {SystemRests} rests
 * @property {import("./skills.mjs").SystemSkills} skills
 * @property {import("../foundry/sheet-tab.mjs").SheetTabs} tabs
 * @property {string} difficultTerrain The type of the region behavior that it has for that.
 * @property {Trial} trial
 */

/**
 * @typedef {object} Trial What the self-check needs in order to try a system.
 * @property {Record<string, unknown>} character
 *   One with 5 of 20 hit points, and none left of two hit dice, two slots and a feature's two uses.
 * @property {object} options Those to create it with.
 * @property {() => string[]} skills The keys of the system's list of skills.
 * @property {(actor: LiveActor) => Promise<unknown>} rest Asks for a short rest, as a sheet would.
 * @property {string} naturePath Where the multiplier of the Nature skill is.
 * @property {(target: LiveActor, amount: number) => Promise<unknown>} applyCardDamage
 *   Does what the button on an attack's chat card does.
 * @property {(actor: LiveActor) => Promise<{total: number, dice: foundry.dice.terms.Die[]}>} rollAthletics
 *   Rolls with disadvantage, and leaves no message.
 */

/**
 * A prepared document. The systems publish no types for their data.
 *
 * @typedef {any} LiveActor
 * @typedef {any} LiveItem
 */

/**
 * @typedef {Omit<SheetInput, "owners"> & {hp: HitPoints} & Required<Pick<SheetInput,
 *   "ability_bonuses" | "hit_dice" | "pools" | "skills" | "languages" | "unhandled" | "uncounted">>
 * } Sheet
 * @typedef {Required<HitPointsInput>} HitPoints
 * @typedef {HitDiceInput} HitDice
 * @typedef {Present<PoolInput>} Pool
 * @typedef {Pool["recharge"]} Period
 * @typedef {Exclude<Period, "dawn" | "dusk">} RestKind
 * @typedef {Omit<SheetChangeInput, "kind" | "character">} SheetChange
 *
 * @typedef {Omit<Present<BonusInput>, "ability"> & {formula: string, ability?: string}} Bonus
 *   A system may have abilities that the service does not know.
 */

/**
 * Adapters leave a field out rather than write null.
 *
 * @template Fields
 * @typedef {{[Name in keyof Fields]: Exclude<Fields[Name], null>}} Present
 */

/**
 * @typedef {object} Writes
 * @property {Record<string, unknown>} actor The actor's update, by dotted path. It may be empty.
 * @property {({_id: string} & Record<string, unknown>)[]} items One update for each item touched.
 * @property {SheetChange} changed What they really change, leaving out whatever stays the same.
 * @property {Record<string, number>} [lagging] Values, by path, that the sheet shows a moment late.
 * @property {Writes & {document: LiveActor}} [shape] Those for the shape that the actor has taken.
 */

/**
 * Asked at the moment of each roll, so it must answer at once. Nothing is stored on the actor.
 *
 * @callback ModifiersOf
 * @param {LiveActor} actor
 * @returns {RollModifier[]}
 */

/**
 * @typedef {object} RollModifier
 * @property {string} label Its cause, translated.
 * @property {number} value
 * @property {string | null} skill Our key, or null for every d20 test.
 */

/**
 * @typedef {object} RestRequests
 * @property {(actor: LiveActor) => boolean} handles False lets the system grant its own rest.
 * @property {(actors: LiveActor[], kind: RestKind) => void} request
 *   Called in place of the rest, with one character, or a group's characters, NPCs and mounts.
 */

/**
 * @typedef {object} SystemRests The system's own part in a rest.
 * @property {(actor: LiveActor, kind: RestKind) => Promise<unknown>} take Its whole rest.
 * @property {(actor: LiveActor, period: Period) => LiveItem[]} ending
 *   The effects and items that it deletes.
 * @property {(actor: LiveActor, period: Period) => RecoveryRoll[]} [recoveryRolls]
 *   The recoveries whose formula is not a sum that the service can roll.
 * @property {(actor: LiveActor, kind: RestKind, writes: Writes, rolls: Roll[]) => Announcer} announcer
 *   Call before the write.
 *
 * @typedef {Pick<Pool, "key" | "name" | "kind"> & {roll: () => Promise<Roll>}} RecoveryRoll
 */

/**
 * @typedef {object} Announcer
 * @property {(updates: Updates) => Updates} before
 *   Shows other modules what a rest is about to write, and returns it as they leave it.
 * @property {(mayPost: boolean) => Promise<string[] | void>} after
 *   Tells them of the finished rest, and offers what the system's rest card would. If it may not
 *   post that, it returns the names of the items.
 *
 * @typedef {Pick<Writes, "actor" | "items">} Updates
 */

export {};
