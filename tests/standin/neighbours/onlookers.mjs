// What two modules make of a new chat message. Sources: `shouldInterceptMessage` in Dice So Nice 6's
// main.js, and `preCreateChatMessage` in Polyglot's hooks.js.
const [OUT_OF_CHARACTER, IN_CHARACTER] = [1, 2];

globalThis.onlookers = { thrown: [], scrambled: [] };

Hooks.on("createChatMessage", (message) => {
  if ([OUT_OF_CHARACTER, IN_CHARACTER].includes(message.style)) {
    onlookers.scrambled.push(message.content);
  }
  if (!message.isRoll || !message.visible) return;
  for (const { faces, results } of message.rolls.flatMap((roll) => roll.dice)) {
    onlookers.thrown.push(...results.map(({ result }) => `d${faces}: ${result}`));
  }
});
