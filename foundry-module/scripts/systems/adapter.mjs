/**
 * What the module needs from a game system. Every system data path is behind this interface.
 * Sheets and changes have the forms given in docs/protocol.md.
 *
 * @typedef {object} Adapter
 * @property {(actor: LiveActor) => boolean} isCharacter
 *   Whether this is a player character's kind of actor.
 * @property {(actor: LiveActor) => boolean} isCreature
 *   Whether it is that or an NPC, the only kinds that can be snapshot.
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
 * @typedef {object} Sheet
 * @property {string} name
 * @property {number} proficiency_bonus
 * @property {Record<string, number>} abilities
 * @property {Record<string, number>} ability_bonuses
 * @property {HitPoints} hp
 * @property {HitDice[]} hit_dice
 * @property {number} [hit_die_heals_at_least]
 * @property {Pool[]} pools
 * @property {Record<string, number>} [system_rolls]
 * @property {Record<string, number>} tracks
 * @property {Record<string, number>} supply
 * @property {Record<string, number>} skills
 * @property {Record<string, number>} tools
 * @property {string[]} kits
 * @property {Record<string, number>} unlisted_skills
 * @property {Record<string, number>} [stored_skills]
 * @property {boolean} [remarkable_athlete]
 * @property {"skills" | "checks" | null} jack_of_all_trades
 * @property {Bonus[]} bonuses
 * @property {string[]} languages
 * @property {number} gold
 * @property {string[]} unhandled
 * @property {string[]} uncounted
 *
 * @typedef {{value: number, max: number, temp: number, raised: number}} HitPoints
 * @typedef {{key: string, faces: number, value: number, max: number}} HitDice
 * @typedef {{formula: string, label?: string, skill?: string, tool?: string, ability?: string,
 *   minimum?: number, mode?: string, if_proficient?: boolean, expertise_die?: boolean,
 *   lucky?: boolean, save?: boolean, without_skill?: boolean}} Bonus
 */

/**
 * @typedef {object} Pool
 * @property {string} key
 * @property {string} [name]
 * @property {"slot" | "charge" | "item"} kind
 * @property {number} [level]
 * @property {Period} recharge
 * @property {number} value
 * @property {number} max
 * @property {string} [regain]
 * @property {string} [short_regain]
 * @property {Record<string, string | undefined>} [daily]
 *
 * @typedef {"short" | "long"} RestKind
 * @typedef {RestKind | "dawn" | "dusk"} Period
 */

/**
 * Amounts to add. Other fields of an effect's change (`kind`, `character`) are ignored.
 *
 * @typedef {object} SheetChange
 * @property {number} [hp]
 * @property {number} [temp_hp]
 * @property {number} [hp_raised]
 * @property {Record<string, number>} [hit_dice]
 * @property {Record<string, number>} [pools]
 * @property {Record<string, number>} [tracks]
 * @property {Record<string, number>} [supply]
 * @property {Record<string, number>} [abilities]
 * @property {Record<string, number>} [skills]
 * @property {number} [copper]
 * @property {Record<string, number>} [languages]
 * @property {Partial<Record<Period, number>>} [periods] The rests, dawns and dusks that bring it.
 * @property {Record<string, string>} [removed] What those ended, as JSON, by its place in the actor.
 * @property {Record<string, string>} [restored] What was removed, to be put back.
 * @property {boolean} [damage] Whether the hit points are lost to harm.
 */

/**
 * @typedef {object} Writes
 * @property {Record<string, unknown>} actor The actor's update, by dotted path. It may be empty.
 * @property {({_id: string} & Record<string, unknown>)[]} items One update for each item touched.
 * @property {SheetChange} changed What they really change, leaving out whatever stays the same.
 * @property {Record<string, number>} [lagging] Values, by path, that the sheet shows a moment late.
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
 * @property {(actor: LiveActor, kind: RestKind) => Announce} announcer Call before the write.
 *
 * @typedef {{key: string, name: string, roll: () => Promise<Roll>}} RecoveryRoll For one pool.
 * @typedef {(writes: Writes, rolls: Roll[]) => Promise<void>} Announce
 *   Tells other modules of a finished rest, and offers what the system's rest card would.
 */

export {};
