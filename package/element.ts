// The package's entry. Importing it defines <rockfall-game>, wherever there is a page to put it in.
const hasPage = typeof customElements !== "undefined";

// Unlike `import`, this is bundled as code that runs only when it is reached.
if (hasPage) require("../web/rockfall.ts");

export const RockfallGame = hasPage ? customElements.get("rockfall-game") : class {};
