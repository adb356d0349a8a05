// Runs one handheld, or one replay, in real time and away from the page's own thread.

import { loadFirmware, Program } from "./board.js";

const LONGEST_GAP_MS = 250; // a longer one means that the phone slept, and so did the handheld

// Every import looks for files that are not there, and each such error would collect a trace.
Object.assign(Error, { stackTraceLimit: 0 });

const loading = loadFirmware();
const turn = new MessageChannel(); // unlike a timer, it lets the next step start with no delay
/** @type {Program} */
let program;
let steppedAt = 0;
let timer = 0;
let hertz = 0;
let keys = 0; // that have gone down or up, and have yet to be answered
let due = false;
let paused = false;

function stepSoon() {
  clearTimeout(timer);
  if (!due) turn.port2.postMessage(null);
  due = true;
}

function step() {
  due = false;
  if (paused) return;
  const now = Math.floor(performance.now());
  const news = program.step(Math.min(now - steppedAt, LONGEST_GAP_MS));
  steppedAt = now;
  if (!news.behind) [news.answered, keys] = [keys, 0];
  if (news.picture || news.changes || news.sent || news.answered || news.hertz !== hertz) {
    postMessage(news);
  }
  hertz = news.hertz;
  if (news.rest) timer = setTimeout(stepSoon, news.rest);
  else stepSoon();
}

/** @param {Order} order */
async function obey(order) {
  const python = await loading;
  switch (order.kind) {
    case "start":
      program = Program.handheld(
        python,
        order.files,
        crypto.getRandomValues(new Uint8Array(32)).join(),
      );
      break;
    case "replay":
      program = Program.replay(python, order.record);
      break;
    case "key":
      program.setKey(order.key, order.down);
      keys++;
      break;
    case "hear":
      program.hear(order.data);
      break;
    case "pause":
      paused = order.paused;
  }
  stepSoon();
}

/** @param {unknown} error */
function fail(error) {
  paused = true;
  postMessage({ failure: error instanceof Error ? error.message : String(error) });
}

onmessage = (event) => obey(event.data).catch(fail);
turn.port1.onmessage = () => {
  try {
    step();
  } catch (error) {
    fail(error);
  }
};
