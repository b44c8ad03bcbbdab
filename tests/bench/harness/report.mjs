// The table that every suite prints, and the statistics that go into it.

/**
 * @typedef {object} Row
 * @property {string} figure what is measured
 * @property {number} ours
 * @property {string} [unit]
 * @property {{name: string, value: number}} [peer] the same figure for a rival, in the same run
 * @property {Target} [target]
 *
 * @typedef {object} Target one of these
 * @property {number} [faster] the least ratio of the peer's value to ours
 * @property {number} [below]
 * @property {number} [atMost]
 * @property {number} [atLeast]
 */

const HEADINGS = ["figure", "Cubarium", "peer", "ratio", "target", "result"];

export class Report {
  /** @type {string[][]} */
  #lines = [];

  /** @param {Row} row */
  add({ figure, ours, unit = "", peer, target }) {
    /** @param {number} value */
    const amount = (value) => `${round(value)} ${unit}`.trim();
    const ratio = peer ? peer.value / ours : Number.NaN;
    const [goal, met] = verdict(target ?? {}, ours, ratio, amount);
    const rival = peer ? [`${peer.name}: ${amount(peer.value)}`, `${round(ratio)}x`] : ["", ""];
    const line = [figure, amount(ours), ...rival, goal, goal && (met ? "met" : "MISSED")];
    this.#lines.push(line);
    console.error(`    ${line.filter(Boolean).join("; ")}`);
  }

  /** Markdown, aligned so that it reads in a terminal too. */
  table() {
    const widths = HEADINGS.map((_, column) =>
      Math.max(...[HEADINGS, ...this.#lines].map((line) => line[column].length)),
    );
    const lines = [HEADINGS, widths.map((width) => "-".repeat(width)), ...this.#lines];
    return lines.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`).join("\n");
  }
}

/**
 * @param {Target} target
 * @param {number} ours
 * @param {number} ratio
 * @param {(value: number) => string} amount
 * @returns {[goal: string, met: boolean]}
 */
function verdict({ faster, below, atMost, atLeast }, ours, ratio, amount) {
  if (faster !== undefined) return [`at least ${round(faster)}x`, ratio >= faster];
  if (below !== undefined) return [`under ${amount(below)}`, ours < below];
  if (atMost !== undefined) return [`at most ${amount(atMost)}`, ours <= atMost];
  if (atLeast !== undefined) return [`at least ${amount(atLeast)}`, ours >= atLeast];
  return ["", true];
}

/** @param {number} value */
function round(value) {
  return value.toLocaleString("en", value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 });
}

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);
