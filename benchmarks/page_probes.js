// Runs in the page before its own scripts, for benchmarks/page.py.
{
  const WINDOW_MS = 700;
  const nextFrame = () => new Promise(requestAnimationFrame);
  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  let draws = 0;
  // Each redraw of a tile or of the sky begins with one of these.
  for (const name of ["fillRect", "clearRect"]) {
    const original = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (x, y, width, height) {
      draws++;
      original.call(this, x, y, width, height);
    };
  }

  let onDiff = null;
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => data.includes('"diff"') && onDiff?.());
    }
  };

  window.probes = {
    async frameRate(start = performance.now()) {
      let frames = 0;
      for (; performance.now() - start < WINDOW_MS; frames++) await nextFrame();
      return (1000 * frames) / (performance.now() - start);
    },
    async drawsIn(ms) {
      const before = draws;
      await sleep(ms);
      return draws - before;
    },
    async untilStill() {
      while (await this.drawsIn(300));
    },
    /** From the moment that the diff arrives, before the page has read it. */
    armCascade() {
      this.cascade = new Promise((resolve) => {
        onDiff = async () => {
          onDiff = null;
          const [start, before] = [performance.now(), draws];
          const rate = this.frameRate(start);
          // An urgent task that is queued in a frame runs as soon as that frame has been painted.
          const urgentTask = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
          do await nextFrame().then(urgentTask);
          while (draws === before);
          resolve({ firstFrameMs: performance.now() - start, rate: await rate });
        };
      });
    },
  };
}
