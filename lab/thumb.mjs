// A short cut for rp2040js: the commonest Thumb instructions, when they touch only memory.
// Results and cycle counts are the emulator's own, as a test shows. All else is left to it.

const SP = 13;
const LR = 14;
const PC = 15;
const RAM_SIZE = 264 * 1024;
const FLASH_SIZE = 2 << 20;

export function shortCut(chip) {
  const { core, sram: ram8, flash: flash8, flash16 } = chip;
  const r = new Int32Array(core.registers.buffer);
  const [ram16, ram32] = [new Uint16Array(ram8.buffer), new Int32Array(ram8.buffer)];
  const rom16 = new Uint16Array(chip.bootrom.buffer);
  const flash32 = new Int32Array(flash8.buffer);

  // Runs until `budget` cycles are spent or an instruction needs the emulator; returns the cycles.
  return function run(budget, totals) {
    let pc = r[PC] & ~1;
    let cycles = 0;
    let sign = core.N ? -1 : 0; // N is its top bit
    let zero = core.Z ? 0 : 1; // Z is whether it is 0
    let carry = core.C ? 1 : 0;
    let overflow = core.V ? -1 : 0; // V is its top bit
    let lowest = totals.lowestStack;
    running: while (cycles < budget) {
      let op;
      if ((pc - 0x10000000) >>> 0 < FLASH_SIZE) op = flash16[(pc & 0xffffff) >> 1];
      else if ((pc - 0x20000000) >>> 0 < RAM_SIZE) op = ram16[(pc & 0xffffff) >> 1];
      else if (pc >>> 14 === 0) op = rom16[pc >> 1];
      else break;
      const d = op & 7;
      const n = (op >> 3) & 7;
      const high = (op >> 8) & 7;
      const five = (op >> 6) & 31;
      let next = pc + 2;
      // An instruction either finishes in the switch, or sets up an addition or a memory access.
      let adding = false;
      let a = 0, b = 0, carryIn = 0, target = -1;
      let size = 0, address = 0, loading = true;
      switch (op >> 11) {
        case 0: // LSLS
          if (five) carry = (r[n] >>> (32 - five)) & 1;
          sign = zero = r[d] = r[n] << five;
          break;
        case 1: // LSRS
        case 2: // ASRS
          if (!five) break running;
          carry = (r[n] >>> (five - 1)) & 1;
          sign = zero = r[d] = op & 0x1000 ? r[n] >> five : (r[n] >>> five) | 0;
          break;
        case 3: // ADDS, SUBS
          adding = true; a = r[n]; b = op & 0x400 ? five & 7 : r[five & 7]; target = d;
          if (op & 0x200) { b = ~b; carryIn = 1; }
          break;
        case 4: // MOVS
          sign = zero = r[high] = op & 255;
          break;
        case 5: adding = true; a = r[high]; b = ~(op & 255); carryIn = 1; break; // CMP
        case 6: adding = true; a = r[high]; b = op & 255; target = high; break; // ADDS
        case 7: adding = true; a = r[high]; b = ~(op & 255); carryIn = 1; target = high; break; // SUBS
        case 8:
          if (op & 0x400) { // ADD and MOV of any registers but the PC and SP, and BX and BLX
            const to = d | ((op >> 4) & 8);
            const from = (op >> 3) & 15;
            if (from === PC) break running;
            if (high === 7) {
              if (r[from] < 0) break running; // the return from an exception
              next = r[from] & ~1;
              if (op & 0x80) r[LR] = pc + 3;
              cycles++;
            } else if (to === PC || to === SP || high === 5) break running;
            else r[to] = high === 4 ? r[to] + r[from] : r[from];
            break;
          }
          switch (five & 15) {
            case 0: sign = zero = r[d] &= r[n]; break;
            case 1: sign = zero = r[d] ^= r[n]; break;
            case 5: adding = true; a = r[d]; b = r[n]; carryIn = carry; target = d; break;
            case 6: adding = true; a = r[d]; b = ~r[n]; carryIn = carry; target = d; break;
            case 8: sign = zero = r[d] & r[n]; break;
            case 9: adding = true; b = ~r[n]; carryIn = 1; target = d; break;
            case 10: adding = true; a = r[d]; b = ~r[n]; carryIn = 1; break;
            case 12: sign = zero = r[d] |= r[n]; break;
            case 13: sign = zero = r[d] = Math.imul(r[d], r[n]); break;
            case 14: sign = zero = r[d] &= ~r[n]; break;
            case 15: sign = zero = r[d] = ~r[n]; break;
            case 2: case 3: case 4: { // shifts by a register
              const by = r[n] & 255;
              if (!by || by > 31) break running;
              carry = (r[d] >>> (five === 2 ? 32 - by : by - 1)) & 1;
              sign = zero = r[d] = five === 2 ? r[d] << by : five === 3 ? (r[d] >>> by) | 0 : r[d] >> by;
              break;
            }
            default: break running;
          }
          break;
        case 9: size = 4; address = ((pc + 4) & ~3) + (op & 255) * 4; target = high; break;
        case 10: case 11: // loads and stores at a register's offset
          if ((op & 0x600) === 0x600) break running;
          size = 4 >> ((op >> 9) & 3); address = (r[n] + r[five & 7]) | 0; target = d; loading = (op & 0x800) !== 0;
          break;
        case 12: case 13: size = 4; address = (r[n] + five * 4) | 0; target = d; loading = (op & 0x800) !== 0; break;
        case 14: case 15: size = 1; address = (r[n] + five) | 0; target = d; loading = (op & 0x800) !== 0; break;
        case 16: case 17: size = 2; address = (r[n] + five * 2) | 0; target = d; loading = (op & 0x800) !== 0; break;
        case 18: case 19: size = 4; address = r[SP] + (op & 255) * 4; target = high; loading = (op & 0x800) !== 0; break;
        case 21: r[high] = r[SP] + (op & 255) * 4; break;
        case 22: case 23: {
          let top = (r[SP] - 0x20000000) >> 2;
          if (top < 16 || top > RAM_SIZE / 4 - 16) break running;
          if (op >> 8 === 0xb0) top += op & 0x80 ? -(op & 127) : op & 127;
          else if (op >> 7 === 0x165) r[d] = r[n] & (op & 0x40 ? 255 : 0xffff); // UXTB, UXTH
          else if (op >> 9 === 0x5a) { // PUSH
            if (op & 0x100) ram32[--top] = r[LR];
            for (let bit = 7; bit >= 0; bit--) if ((op >> bit) & 1) { ram32[--top] = r[bit]; cycles++; }
          } else if (op >> 9 === 0x5e) { // POP
            let count = 0;
            for (let bits = op & 255; bits; bits &= bits - 1) count++;
            if (op & 0x100 && ram32[top + count] < 0) break running;
            for (let bit = 0; bit < 8; bit++) if ((op >> bit) & 1) r[bit] = ram32[top++];
            if (op & 0x100) { next = ram32[top++] & ~1; cycles += 2; }
            cycles += count;
          } else break running;
          r[SP] = 0x20000000 + top * 4;
          if (r[SP] < lowest) lowest = r[SP];
          break;
        }
        case 24: case 25: { // STMIA, LDMIA
          let word = (r[high] - 0x20000000) >> 2;
          if (word < 0 || word > RAM_SIZE / 4 - 8 || r[high] & 3 || (op >> high) & 1) break running;
          for (let bit = 0; bit < 8; bit++) {
            if (!((op >> bit) & 1)) continue;
            if (op & 0x800) r[bit] = ram32[word++];
            else ram32[word++] = r[bit];
            cycles++;
          }
          r[high] = 0x20000000 + word * 4;
          break;
        }
        case 26: case 27: { // a conditional branch
          let holds;
          switch ((op >> 9) & 7) {
            case 0: holds = zero === 0; break;
            case 1: holds = carry !== 0; break;
            case 2: holds = sign < 0; break;
            case 3: holds = overflow < 0; break;
            case 4: holds = carry !== 0 && zero !== 0; break;
            case 5: holds = (sign ^ overflow) >= 0; break;
            case 6: holds = (sign ^ overflow) >= 0 && zero !== 0; break;
            default: break running;
          }
          if (holds === !(op & 0x100)) { next = pc + 4 + ((op << 24) >> 23); cycles++; }
          break;
        }
        case 28: next = pc + 4 + ((op << 21) >> 20); cycles++; break;
        case 30: { // BL, within the 4 MB that its first form reaches
          if (pc < 0x10000000) break running;
          const second = (pc < 0x20000000 ? flash16 : ram16)[((pc & 0xffffff) >> 1) + 1];
          if (second >> 11 !== 31) break running;
          r[LR] = pc + 5;
          next = pc + 4 + ((op << 21) >> 9) + ((second & 0x7ff) << 1);
          cycles += 2;
          break;
        }
        default: break running;
      }
      if (adding) {
        const sum = (a + b + carryIn) | 0;
        carry = ((a & b) | ((a | b) & ~sum)) >>> 31;
        overflow = (a ^ sum) & (b ^ sum);
        sign = zero = sum;
        if (target >= 0) r[target] = sum;
      } else if (size) {
        const at = address & 0xffffff;
        if (at & (size - 1)) break;
        if (address >>> 24 === 0x20 && at < RAM_SIZE) {
          if (loading) r[target] = size === 4 ? ram32[at >> 2] : size === 1 ? ram8[at] : ram16[at >> 1];
          else if (size === 4) ram32[at >> 2] = r[target];
          else if (size === 1) ram8[at] = r[target];
          else ram16[at >> 1] = r[target];
        } else if (loading && address >>> 24 === 0x10) {
          r[target] = size === 4 ? flash32[at >> 2] : size === 1 ? flash8[at] : flash16[at >> 1];
        } else if (size === 4 && address >>> 5 === 0xd0000060 >>> 5) { // the divider, which has no wait
          if (loading) r[target] = chip.sio.readUint32(at);
          else chip.sio.writeUint32(at, r[target] >>> 0);
          cycles--;
        } else break;
        cycles++;
      }
      cycles++;
      pc = next;
    }
    if (cycles) {
      r[PC] = pc;
      core.N = sign < 0;
      core.Z = zero === 0;
      core.C = carry !== 0;
      core.V = overflow < 0;
      core.cycles += cycles;
      totals.lowestStack = lowest;
    }
    return cycles;
  };
}
