import { RockfallGame, type RockfallState } from "rockfall";

const game = document.createElement("rockfall-game");
export const state: RockfallState = await game.ready.then(() => game.state);
export const isGame = game instanceof RockfallGame;

game.addEventListener("rockfall-win", ({ detail }) => detail.score.toFixed());
document.addEventListener("rockfall-error", ({ detail }) => detail.message.trim());
// @ts-expect-error: there is no such screen
export const isLost = game.state.screen === "lost";
