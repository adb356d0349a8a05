// What the translated kernels stand on. seatback_host/web/kernels.py writes them, as kernels.js.

/** @typedef {(...given: any[]) => number | undefined} Kernel */

// MicroPython's memory. A pointer is an address in it.
export let U8 = new Uint8Array();
export let U16 = new Uint16Array();
export let I32 = new Int32Array();

/**
 * The module that python/browser_kernels.py imports.
 * @param {Kernel[]} kernels
 * @param {WebAssembly.Memory} memory
 */
export function viper(kernels, memory) {
  U8 = new Uint8Array();
  return {
    /** @type {(number: number, ...given: unknown[]) => number} */
    run(number, ...given) {
      if (!U8.length) {
        // The memory has grown, which empties the old views of it.
        U8 = new Uint8Array(memory.buffer);
        U16 = new Uint16Array(memory.buffer);
        I32 = new Int32Array(memory.buffer);
      }
      return kernels[number](...given) ?? 0;
    },
    /** @param {string} text a search's tools, in JSON */
    borrow: (text) => JSON.parse(text, (_, part) => kernels[part.kernel] ?? part),
  };
}

/** @type {(a: number, b: number) => number} */
export const floorDivide = (a, b) => Math.floor(a / b) | 0;

/** @type {(a: number, b: number) => number} */
export const modulo = (a, b) => (a - b * floorDivide(a, b)) | 0;

/** @type {(whole: number | number[], index: number) => number} Of a list, or of bytes. */
export const item = (whole, index) => (Array.isArray(whole) ? whole[index] : U8[whole + index]);

/** @type {(format: string, to: number, offset: number, from: number) => void} Such as "42s". */
export const packInto = (format, to, offset, from) => {
  U8.copyWithin(to + offset, from, from + parseInt(format));
};
