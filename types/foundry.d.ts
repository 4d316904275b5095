// The published types describe Foundry 13. Each use of something newer says so where it is.

export {};

declare global {
  // The module touches `game` only from its hooks, and never before Foundry has what it asks for.
  interface AssumeHookRan {
    ready: never;
  }

  /** New in Foundry 14. As a value in an update, it deletes the key. */
  const _del: unknown;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "companion.service": { address?: string; campaign?: string; last?: string };
    "companion.addedSkills": Record<string, { name: string; ability: string }>;
    "companion.advised": string[];
    "companion.progress": {
      campaign?: string;
      epoch?: string;
      applied?: number;
      others?: Record<string, { epoch?: string; applied?: number }>;
    };
  }

  interface FlagConfig {
    ChatMessage: { companion: { outcome: { seq: number; command: string } } };
    Token: { companion: { moved: string; ownSize: boolean } };
    Actor: {
      companion: {
        marker: { id: string; changed: string };
        figures: string;
        own: string;
        lastSeen: { token_name: string | null; hidden: boolean; active: boolean };
        wound: { id: string; hp: number; temp_hp: number };
      };
    };
  }

  namespace Hooks {
    interface HookConfig {
      preMoveToken: (
        token: TokenDocument.Implementation,
        movement: TokenDocument.PreUpdateMovement,
      ) => boolean;
      /** As the modules that add buttons by the chat box describe it. */
      renderChatInput: (log: unknown, elements: Record<string, HTMLElement | undefined>) => void;
      "companion.paired": () => void;
      "companion.bringIn": () => void;
      "companion.connection": (state: string) => void;
      "companion.outcome": (outcome: object) => void;
    }
  }
}
