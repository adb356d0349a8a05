// The firmware on MicroPython's WebAssembly build. The other half is python/browser_board.py.

import kernels from "./kernels.js";
import { loadMicroPython } from "./vendor/micropython.js";
import { viper } from "./viper.js";

/** @import { MicroPython } from "./vendor/micropython.js" */

const SAVES = "/saves/";

/** MicroPython, with the firmware on its disk. */
export async function loadFirmware() {
  const [python, files] = await Promise.all([loadMicroPython({ pystack: 8192 }), fetchFirmware()]);
  const folders = new Set([...files.keys()].map((name) => name.slice(0, name.lastIndexOf("/"))));
  for (const folder of folders) python.FS.mkdirTree(folder);
  for (const [name, data] of files) python.FS.writeFile(name, data, { canOwn: true });
  python.registerJsModule("viper", viper(kernels, python.memory));
  return python;
}

/** The files by their names, from what `_bundle` in site.py packs. */
async function fetchFirmware() {
  const packed = new Blob([await download("firmware.bin")]).stream();
  const inflated = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await inflated.arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(sizes.map(([name, size]) => [name, bytes.subarray(at, (at += size))]));
}

/** @param {string} name */
export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A handheld or a replay: a Python object that is run a step at a time. */
export class Program {
  #python;
  #object;
  #step;

  /**
   * @param {MicroPython} python
   * @param {any} object
   */
  constructor(python, object) {
    this.#python = python;
    this.#object = object;
    this.#step = object.step;
  }

  /**
   * @param {MicroPython} python
   * @param {SavedFiles} files
   * @param {string} seed
   */
  static handheld(python, files, seed) {
    python.FS.mkdirTree(SAVES);
    for (const [name, data] of files) python.FS.writeFile(SAVES + name, data);
    return new Program(python, python.pyimport("browser_board").Handheld(seed));
  }

  /**
   * @param {MicroPython} python
   * @param {string} record
   */
  static replay(python, record) {
    return new Program(python, python.pyimport("browser_replay").Replay(record));
  }

  /**
   * @param {Key} key
   * @param {boolean} down
   */
  setKey(key, down) {
    this.#object.set_key(key, down);
  }

  /** @param {string} data */
  hear(data) {
    this.#object.hear(data);
  }

  /**
   * @param {number} ms since the last step, in a whole number
   * @returns {News}
   */
  step(ms) {
    const { changed, ...news } = JSON.parse(this.#step(ms));
    if (changed) news.changes = new Map(changed.map(this.#entry));
    return news;
  }

  /** @param {string} name */
  #entry = (name) => {
    const files = this.#python.FS;
    return [name, files.analyzePath(SAVES + name).exists ? files.readFile(SAVES + name) : null];
  };
}
