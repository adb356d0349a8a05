// The panel: a canvas of crisp pixels, and the same screen in words for screen readers.

import { find } from "./dom.js";

const WIDTH = 128;
const HEIGHT = 64;
const [LIT] = new Uint32Array(Uint8Array.of(229, 244, 255, 255).buffer);

export class Screen {
  #element;
  #canvas;
  #words;

  /** @param {HTMLElement} element with a canvas and an element of class "words" in it */
  constructor(element) {
    this.#element = element;
    this.#canvas = find("canvas", HTMLCanvasElement, element);
    this.#words = find(".words", HTMLElement, element);
    new ResizeObserver(([{ contentRect }]) => this.#fit(contentRect)).observe(element);
  }

  /**
   * Each of the panel's pixels covers the same whole number of the phone's.
   * @param {DOMRectReadOnly} room
   */
  #fit(room) {
    const most = Math.min(room.width / WIDTH, room.height / HEIGHT) * devicePixelRatio;
    const scale = Math.max(Math.floor(most + 0.001), 1);
    this.#canvas.style.width = `${(WIDTH * scale) / devicePixelRatio}px`;
  }

  /** @param {Picture} picture */
  draw({ pixels, words }) {
    const image = new ImageData(WIDTH, HEIGHT);
    const dots = new Uint32Array(image.data.buffer);
    for (let at = 0; 2 * at < pixels.length; at++) {
      let column = parseInt(pixels.slice(2 * at, 2 * at + 2), 16);
      for (let y = 8 * Math.floor(at / WIDTH); column; y++, column >>= 1) {
        if (column & 1) dots[y * WIDTH + (at % WIDTH)] = LIT;
      }
    }
    this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.#speak(words);
  }

  /** @param {NonNullable<News["light"]>} light */
  light({ on, contrast }) {
    this.#element.classList.toggle("asleep", !on);
    this.#canvas.style.opacity = String(on ? 0.6 + 0.4 * (contrast / 255) ** 0.15 : 0);
    if (!on) this.#speak([{ text: "Asleep. Press any key.", marked: false }]);
  }

  /**
   * Lines that have not changed are left alone, so that a screen reader says only what is new.
   * @param {Picture["words"]} words
   */
  #speak(words) {
    const old = [...this.#words.children];
    words.forEach(({ text, marked }, index) => {
      const line = document.createElement(marked ? "mark" : "span");
      line.textContent = text;
      if (!old[index]) this.#words.append(line);
      else if (!old[index].isEqualNode(line)) old[index].replaceWith(line);
    });
    for (const line of old.slice(words.length)) line.remove();
  }
}
