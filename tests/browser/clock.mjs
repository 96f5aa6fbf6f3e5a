/** Runs in the page: time passes, and frames are drawn, only when `clock.run` says so. */
export function installClock() {
  let now = 1000;
  let nextId = 1;
  const callbacks = new Map();
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.requestAnimationFrame = (callback) => {
    callbacks.set(nextId, callback);
    return nextId++;
  };
  window.cancelAnimationFrame = (id) => callbacks.delete(id);

  // The game's rests between frames are cut short, so that it is up to date after every `run`.
  // They are known by their length, so a test's own timer in the page must be shorter or longer.
  const rests = new Map();
  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (callback, ms, ...rest) => {
    if (!(ms >= 17 && ms <= 33)) return setTimeout(callback, ms, ...rest);
    rests.set(-nextId, callback);
    return -nextId++;
  };
  window.clearTimeout = (id) => rests.delete(id) || clearTimeout(id);

  window.clock = {
    /** Time passes with no frame. */
    skip(ms) {
      now += ms;
    },
    /** Time passes with frames at `hz`, and one at the end. */
    run(ms, hz = 60) {
      const end = now + ms;
      do {
        now = Math.min(end, now + 1000 / hz);
        for (const callback of rests.values()) callback();
        rests.clear();
        const due = [...callbacks.values()];
        callbacks.clear();
        for (const callback of due) callback(now);
      } while (now < end);
    },
    waitingFrames: () => callbacks.size + rests.size,
  };
}
