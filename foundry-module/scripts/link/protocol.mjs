/** What the module adds to the types that are generated from the service's code. */

/** @import {Arguments, CommandFrameInput, Results, ServiceFrame, Text, Value} from "#wire" */

export const PROTOCOL = 1;

/**
 * @typedef {Record<string, Value>} Values
 * @typedef {ServiceFrame & {to?: string}} Frame  With `to`, it is for a player whom a GM relays.
 * @typedef {keyof Arguments} CommandName
 *
 * @typedef {object} SendOptions
 * @property {number[]} [dice]
 * @property {boolean} [resend]  False for what would be stale after a dropped connection.
 * @property {() => void} [onStale]  Called once, when a query's answer may have changed.
 *
 * @typedef {<Name extends CommandName>(name: Name, args: Arguments[Name], options?: SendOptions)
 *   => Promise<Results[Name]>} Send  Rejects with a Refusal.
 */

/**
 * @typedef {object} Status
 * @property {"unpaired" | "connecting" | "online" | "offline" | "refused"} state
 *   An offline link keeps trying; a refused one has stopped.
 * @property {Text | null} reason
 *
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} frame
 * @property {(status: Status) => void} down  The connection is gone, or could not be made.
 *
 * @typedef {object} Transport  Carries frames, and starts every connection with a welcome.
 * @property {(listener: Listener) => void} open
 * @property {(command: CommandFrameInput) => void} send
 * @property {() => void} reconnect  Gives up on a connection that has gone silent.
 * @property {() => void} close
 */
