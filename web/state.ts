import type { Screen } from "./engine.ts";

/** The element's `state`. Pages rely on it: see docs/embedding.md before changing it. */
export interface State {
  readonly screen: Screen | "loading" | "error";
  readonly cave: string | null;
  readonly x: number;
  readonly y: number;
  readonly collected: number;
  readonly need: number;
  readonly score: number;
  readonly lives: number | null;
  readonly timeLeftMs: number;
  readonly hash: string | null;
}

export function stateWithoutGame(screen: State["screen"]): State {
  return {
    screen,
    cave: null,
    x: 0,
    y: 0,
    collected: 0,
    need: 0,
    score: 0,
    lives: null,
    timeLeftMs: 0,
    hash: null,
  };
}
