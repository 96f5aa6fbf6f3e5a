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
        const due = [...callbacks.values()];
        callbacks.clear();
        for (const callback of due) callback(now);
      } while (now < end);
    },
    waitingFrames: () => callbacks.size,
  };
}
