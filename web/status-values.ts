// The engine's status, as the values that the markup names.
import type { Values } from "./bound-view.ts";
import type { Status } from "./engine.ts";

/** For the parts of the markup that belong to rewind and hints. */
function helpValues({ screen, flow, advice, lost }: Status): Values {
  const hinting = advice.text !== "";
  return {
    ...advice,
    adviceText: advice.text,
    rewinding: flow === "rewinding",
    showing: flow === "showing",
    stopped: flow === "stopped",
    justStopped: flow === "stopped" && !hinting,
    mayWait: flow === "stopped" && (!hinting || advice.hasWait),
    warnOfLoss: lost !== "" && !hinting,
    mayHaveHelp: ["playing", "map", "paused", "dying", "dead"].includes(screen),
  };
}

const LEVEL_NAMES = { own: "Own", expedition: "Wild", generated: "New" };

/** For the parts of the markup that depend on where the player is. */
function placeValues({
  origin,
  outdoors,
  whereabouts,
  level,
  caveName,
  lastLevel,
  caveId,
  screen,
}: Status): Values {
  const outdoorName = whereabouts.expedition ? "Expedition" : "The forest";
  const levelNames = { ...LEVEL_NAMES, builtIn: level, daily: caveId.slice(-"MM-DD".length) };
  return {
    level: levelNames[origin],
    wonDaily: origin === "daily" && screen === "cleared",
    caveName: outdoors ? outdoorName : caveName,
    hasNextCave: origin === "generated" || (origin === "builtIn" && !lastLevel),
    fromForest: origin === "expedition",
    seed: whereabouts.seed,
    position: `${whereabouts.x},${whereabouts.y}`,
    onExpedition: whereabouts.expedition,
    hoard: whereabouts.diamonds,
    cavesCleared: whereabouts.cavesCleared,
    nextCave: whereabouts.nextCave,
  };
}

export function valuesOf(status: Status): Values {
  return {
    ...status,
    ...placeValues(status),
    diamonds: `${status.collected}/${status.need}`,
    countdown: status.timed ? status.secondsLeft : "Off",
    hasBanner: status.banner !== "" || status.bannerHeading !== "",
    mapCostsTime: status.timed && !status.turns && status.flow === "live",
    ...helpValues(status),
    pointing: status.pointer.shown,
    inCave: ["playing", "map", "paused", "dying", "forest"].includes(status.screen),
    inGame: !["title", "caves", "settings"].includes(status.screen),
  };
}
