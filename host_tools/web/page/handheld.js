// One handheld on the page. It joins a face, a worker that runs the firmware, and saves.

import { copyOf, find } from "./dom.js";
import { followThumbs } from "./keys.js";
import { Runner } from "./runner.js";
import { Saves } from "./saves.js";
import { Screen } from "./screen.js";
import { Piezo } from "./sound.js";

/** Its events are "picture", "failure", and "state" and "trouble" when those fields change. */
export class Handheld extends EventTarget {
  face = copyOf("#handheld");
  state = { playing: false, timed: false };
  saves;
  /** @type {((data: string) => void) | null} Takes what it sends, while a cable is in. */
  cable = null;

  #screen = new Screen(find(".screen", HTMLElement, this.face));
  #piezo = new Piezo();
  /** @type {Runner | null} */
  #runner = null;
  /** @type {Map<string, Key>} By the thumb, keyboard key or gamepad button that holds it. */
  #held = new Map();
  #unanswered = 0;
  #showing = 0; // a timer

  /**
   * @param {string} label
   * @param {string} database
   */
  constructor(label, database) {
    super();
    this.face.ariaLabel = label;
    this.saves = new Saves(database, () => this.dispatchEvent(new Event("trouble")));
    for (const cluster of this.face.querySelectorAll("div.cluster")) {
      followThumbs(/** @type {HTMLElement} */ (cluster), this);
    }
  }

  switchOn() {
    this.switchOff();
    this.#runner = new Runner(
      (news) => this.#take(news),
      (why) => this.dispatchEvent(new ErrorEvent("failure", { message: why })),
    );
    this.#runner.tell({ kind: "start", files: this.saves.files });
  }

  switchOff() {
    this.#runner?.stop();
    this.#runner = null;
    const state = { playing: false, timed: false };
    this.#take({ rest: 0, hertz: 0, answered: this.#unanswered, state });
  }

  /**
   * Change the saves while the firmware is off, as one does over USB.
   * @template T
   * @param {(saves: Saves) => Promise<T>} change
   */
  async whileOff(change) {
    this.switchOff();
    try {
      return await change(this.saves);
    } finally {
      this.switchOn();
    }
  }

  /**
   * A key is down for as long as anything holds it.
   * @param {string} holder
   * @param {Key | null} key what it holds now
   */
  hold(holder, key) {
    const before = this.#held.get(holder) ?? null;
    if (key === before) return;
    if (key) this.#held.set(holder, key);
    else this.#held.delete(holder);
    for (const changed of [before, key]) {
      if (!changed) continue;
      const down = [...this.#held.values()].includes(changed);
      this.#runner?.tell({ kind: "key", key: changed, down });
      if (this.#runner) this.#unanswered++;
    }
    // Chrome would hold the answer back for a frame, if the touch itself changed the page.
    this.#showing ||= setTimeout(() => this.#showKeys());
  }

  /** @param {Key} key */
  tap(key) {
    this.hold("tap", key);
    this.hold("tap", null);
  }

  releaseAll() {
    for (const holder of [...this.#held.keys()]) this.hold(holder, null);
  }

  /** @param {string} data */
  hear(data) {
    this.#runner?.tell({ kind: "hear", data });
  }

  /** The face is busy until every key is answered, so a screen reader skips the screens in between. */
  #showKeys() {
    clearTimeout(this.#showing);
    this.#showing = 0;
    const held = /** @type {string[]} */ ([...this.#held.values()]);
    for (const button of this.face.querySelectorAll("button")) {
      button.classList.toggle("down", held.includes(button.value));
    }
    this.face.ariaBusy = String(this.#unanswered > 0);
  }

  /** @param {News} news */
  #take({ picture, light, hertz, state, changes, sent, answered }) {
    if (picture) {
      this.#screen.draw(picture);
      this.dispatchEvent(new Event("picture"));
    }
    if (light) this.#screen.light(light);
    if (answered) {
      this.#unanswered -= answered;
      this.#showKeys();
    }
    this.#piezo.sound(hertz);
    if (changes) this.saves.change(changes);
    // As on the real handheld, a move is saved before the friend hears of it.
    if (sent) this.saves.settled().then(() => this.cable?.(sent));
    if (state && (state.playing !== this.state.playing || state.timed !== this.state.timed)) {
      this.state = state;
      this.dispatchEvent(new Event("state"));
    }
  }
}
