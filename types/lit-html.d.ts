// `npm run types` puts this beside the copy of lit-html, to give it the package's types.
export * from "lit-html";
