// The engine's status, as the values that the markup names.
import type { Values } from "./bound-view.ts";
import type { Status } from "./engine.ts";

export function inMenu({ screen }: Status): boolean {
  return ["title", "caves", "modes", "settings", "details", "drafts"].includes(screen);
}

/** For the parts of the markup that belong to rewind and hints. */
function helpValues({ flow, advice, lost }: Status): Values {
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
  };
}

/** For the parts of the markup that depend on where the player is. */
function placeValues({ origin, outdoors, whereabouts, caveName, arcade, screen }: Status): Values {
  const outdoorName = whereabouts.expedition ? "Expedition" : "The forest";
  return {
    levelLabel: arcade ? "Level" : "Cave",
    wonDaily: origin === "daily" && screen === "cleared",
    caveName: outdoors ? outdoorName : caveName,
    mayCopy: !outdoors && origin !== "draft",
    testing: origin === "draft",
    fromForest: origin === "expedition",
    seed: whereabouts.seed,
    position: `${whereabouts.x},${whereabouts.y}`,
    onExpedition: whereabouts.expedition,
    hoard: whereabouts.diamonds,
    cavesCleared: whereabouts.cavesCleared,
    nextCave: whereabouts.nextCave,
  };
}

function editorValues({ desk }: Status): Values {
  return { ...desk, finding: (desk.winnable && "good") || (desk.impossible && "bad") };
}

export function valuesOf(status: Status): Values {
  return {
    ...status,
    ...placeValues(status),
    diamonds: `${status.collected}/${status.need}`,
    goal: `${status.need} diamond${status.need === 1 ? "" : "s"}`,
    countdown: status.timed ? status.secondsLeft : "Off",
    hasBanner: status.banner !== "" || status.bannerHeading !== "",
    ...helpValues(status),
    ...editorValues(status),
    steering: !status.editing && status.screen !== "replay",
    pointing: status.pointer.shown,
    inCave: ["playing", "map", "paused", "dying", "forest"].includes(status.screen),
    inGame: !inMenu(status),
  };
}
