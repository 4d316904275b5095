// What dnd5e and a5e add to Foundry's globals. Neither publishes types.
// biome-ignore lint/suspicious/noExplicitAny: see above
type Untyped = any;

declare global {
  const dnd5e: Untyped;

  interface CONFIG {
    DND5E: Untyped;
    A5E: Untyped;
  }
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "a5e.removeActiveEffectsOnLongRest": boolean;
    "a5e.simpleRests": boolean;
    "dnd5e.allowRests": boolean;
  }

  namespace Hooks {
    interface HookConfig {
      "dnd5e.preRollD20Test": (config: Untyped) => void;
      "dnd5e.postD20TestRollConfiguration": (rolls: Untyped[], config: Untyped) => void;
      "a5e.rollSkillCheck": (actor: Untyped, check: Untyped, rolls: Untyped[]) => void;
      "dnd5e.preConfigureInitiative": (actor: Untyped, roll: Untyped) => void;
      "tidy5e-sheet.ready": (api: Untyped) => void;
      "dnd5e.determineOccupiedGridSpaceBlocking": (
        space: Untyped,
        token: Untyped,
        options: Untyped,
        found: Set<Untyped>,
      ) => void;
      "dnd5e.preApplyDamage": (
        actor: Untyped,
        amount: number,
        updates: Untyped,
        options: Untyped,
      ) => boolean;
      "a5e.actorDamaged": (
        actor: Untyped,
        dealt: { damage: number; damageType?: string; damageRolls?: [number, string][] },
      ) => void;
      "a5e.preRest": (manager: Untyped, rest: Untyped) => void;
      "a5e.restCompleted": (manager: Untyped, rest: Untyped) => void;
      "dnd5e.preRestCompleted": (actor: Untyped, result: Untyped, config: Untyped) => void;
      "dnd5e.restCompleted": (actor: Untyped, result: Untyped, config: Untyped) => void;
      "dnd5e.preShortRest": (actor: Untyped) => boolean;
      "dnd5e.preLongRest": (actor: Untyped) => boolean;
    }
  }
}

export {};
