// Never run. tsc fails here if the published types and the element part ways.
import type { RockfallGame as Element } from "../web/element.ts";
import type { Milestone } from "../web/engine.ts";
import type { State } from "../web/state.ts";
import type { RockfallEventMap, RockfallGame, RockfallState } from "./index.d.ts";

type Same<A, B> = [A, B] extends [B, A] ? true : false;
type Expect<Claim extends true> = Claim;
type OwnMembers<T> = Omit<T, keyof HTMLElement | `${string}Callback`>;

export type Checks = [
  Expect<Same<RockfallState, State>>,
  Expect<Same<OwnMembers<RockfallGame>, OwnMembers<Element>>>,
  Expect<Same<keyof RockfallEventMap, `rockfall-${Milestone | "error"}`>>,
];
