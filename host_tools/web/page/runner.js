// The page's end of worker.js.

function launch() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<ErrorEvent>} */
  const broken = new Promise((resolve) => (worker.onerror = resolve));
  return { worker, broken };
}

// index.html runs this file first, so that the firmware loads while the rest of the page does.
const early = [launch()];

export class Runner {
  #worker;

  /**
   * @param {(news: News) => void} take
   * @param {(why: string) => void} fail
   */
  constructor(take, fail) {
    const { worker, broken } = early.pop() ?? launch();
    this.#worker = worker;
    worker.onmessage = ({ data }) => ("failure" in data ? fail(data.failure) : take(data));
    broken.then((event) => fail(event.message || "its code could not be loaded"));
  }

  /** @param {Order} order */
  tell(order) {
    this.#worker.postMessage(order);
  }

  stop() {
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}
