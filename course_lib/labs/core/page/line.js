// The line to Python: events go out in order, and numbered replies come back.

/**
 * @typedef {Record<string, any>} Parts
 * @typedef {{type: string, [key: string]: any}} Report
 */

const IN_FLIGHT = 4; // with one, the server's Nagle delay holds a drag to 20 answers a second
const SLOW_MS = 30; // a kernel that takes longer than this gets one event at a time
const STALE_MS = 700;

/** Sends events in order, a few at a time. While they wait, a newer position replaces an older.
 * @param {(event: Parts) => void} post @param {string} view @param {(stale: boolean) => void} onStale
 */
export function connect(post, view, onStale) {
  const waiting = /** @type {Report[]} */ ([]);
  let flying = /** @type {Report[]} */ ([]);
  let [count, gesture, most, timer, patience] = [0, 0, IN_FLIGHT, 0, STALE_MS];
  let seen = -1; // the number of the last frame; −1 until a whole one has come

  function flush() {
    while (waiting.length && flying.length < most) {
      flying.push(...waiting.splice(0, 1));
      try {
        post({ ...flying.at(-1), whole: seen < 0 });
      } catch {
        onStale(true); // the kernel is gone
      }
    }
    if (flying.length) timer ||= window.setTimeout(knock, patience);
  }

  /** No answer has come, and the message may be lost: ask again, ever more rarely. */
  function knock() {
    onStale(true);
    [flying, timer, patience] = [[], 0, 2 * patience];
    send({ type: "hello" }, true);
  }

  /** @param {Report} event @param {boolean} continues whether it is undone with the last one */
  function send(event, continues = false) {
    const replaces = ["move", "edit", "hello"].includes(event.type) && waiting.at(-1)?.type === event.type;
    if (!continues) gesture++;
    else if (replaces) waiting.pop();
    waiting.push({ ...event, view, id: ++count, gesture: `${view}-${gesture}` });
    flush();
  }

  /** Whether a reply can be drawn, and which event of this view it answers. @param {Parts} reply */
  function receive(reply) {
    // Changes are no use without the frame before them, which a dropped connection may have lost.
    const usable = !reply.failed && (reply.whole || (seen >= 0 && reply.number === seen + 1));
    if (!reply.failed) seen = usable ? reply.number : -1;
    const event = reply.view === view ? flying.find(({ id }) => id === reply.id) : undefined;
    if (reply.view === view) {
      clearTimeout(timer);
      flying = flying.filter(({ id }) => id > reply.id);
      [most, timer, patience] = [reply.ms > SLOW_MS ? 1 : IN_FLIGHT, 0, STALE_MS];
      onStale(!usable);
      flush();
    }
    if (seen < 0 && !reply.failed && !flying.length) send({ type: "hello" }, true);
    return { usable, event };
  }

  return { send, receive, settled: () => !waiting.length && !flying.length, close: () => clearTimeout(timer) };
}
