/** @import {CharacterLanguages} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { notice } from "../pieces/notice.mjs";
import { say, sendButton } from "./choices.mjs";

/**
 * Changes on a sheet and requests to trade. A player sees that they are waiting.
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 */
export const questionsAbout = (context, { character, name, questions }) =>
  questions.map(({ language, kind, name: tongue }) => {
    /** @type {(label: string, accept: boolean) => unknown} */
    const answer = (label, accept) =>
      sendButton(context, say(context, label), "language.answer", { character, language, accept });
    return notice({
      title: say(context, `question.${kind}`, { name, language: tongue }),
      body: context.isGm ? undefined : say(context, "question.waiting"),
      look: "question",
      buttons: context.isGm
        ? [answer("question.accept", true), answer("question.decline", false)]
        : undefined,
    });
  });
