/** @import {CommandFrameInput} from "#wire" */
/** @import {Frame} from "./protocol.mjs" */

/**
 * How the users of one world reach each other. A message goes to every tab of each recipient.
 * @typedef {object} Channel
 * @property {(message: PlayerMessage | RelayMessage, recipients: string[]) => void} send
 * @property {(listener: (message: unknown, sender: string) => void) => () => void} listen
 *   The channel vouches for `sender`, and for nothing in `message`.
 * @property {() => {id: string, isGm: boolean}[]} users  Those online now.
 * @property {(listener: () => void) => () => void} watch  Calls back when someone joins or leaves.
 */

/**
 * A player seeks, each GM's tab that is connected offers, and the player joins the first to do so.
 * `relay` names that tab, so the others stay out of it. It says `gone` when it can no longer serve.
 * @typedef {{kind: "seek"} | {kind: "join", relay: string}
 *   | {kind: "command", relay: string, command: CommandFrameInput}} PlayerMessage
 * @typedef {{kind: "offer" | "gone", relay: string}
 *   | {kind: "frame", relay: string, frame: Frame}} RelayMessage
 */

/**
 * The ids of the GMs who are online.
 * @param {Channel} channel
 */
export const gmsOn = (channel) => channel.users().flatMap(({ id, isGm }) => (isGm ? [id] : []));
