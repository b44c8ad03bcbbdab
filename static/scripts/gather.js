// The inner loop of a proof whose table is shared. The workers' wasm cannot address that memory.

/**
 * Reads the byte at each place. Eight reads to a turn of the loop wait for memory together, which is
 * over twice as fast as one.
 * @param {Uint8Array} table
 * @param {Uint32Array} places
 * @param {Uint8Array} bytes
 */
export function gather(table, places, bytes) {
  let at = 0;
  for (; at + 8 <= places.length; at += 8) {
    const a = table[places[at]];
    const b = table[places[at + 1]];
    const c = table[places[at + 2]];
    const d = table[places[at + 3]];
    const e = table[places[at + 4]];
    const f = table[places[at + 5]];
    const g = table[places[at + 6]];
    const h = table[places[at + 7]];
    bytes[at] = a;
    bytes[at + 1] = b;
    bytes[at + 2] = c;
    bytes[at + 3] = d;
    bytes[at + 4] = e;
    bytes[at + 5] = f;
    bytes[at + 6] = g;
    bytes[at + 7] = h;
  }
  for (; at < places.length; at++) bytes[at] = table[places[at]];
}
