// The table that every suite prints.

import { ratio } from "./statistics.mjs";

/** @typedef {import("./statistics.mjs").Sample} Sample */
/** @typedef {import("./statistics.mjs").Interval} Interval */

/**
 * @typedef {object} Row
 * @property {string} figure what is measured
 * @property {number | Sample | Interval} ours a sample, if there is a peer
 * @property {string} [unit]
 * @property {{name: string, value: Sample}} [peer] the same figure for a rival, in the same run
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
    const value = typeof ours === "number" ? ours : ours.value;
    const faster = peer && ratio(peer.value, /** @type {Sample} */ (ours));
    const [goal, met] = verdict(target ?? {}, value, faster?.value ?? Number.NaN, amount);
    const rival = faster ? [`${peer.name}: ${amount(peer.value.value)}`, span(faster)] : ["", ""];
    const own = typeof ours === "object" && "low" in ours ? span(ours) : amount(value);
    const line = [figure, own, ...rival, goal, goal && (met ? "met" : "MISSED")];
    this.#lines.push(line);
    console.error(`    ${line.filter(Boolean).join("; ")}`);
  }

  table() {
    return markdown(HEADINGS, this.#lines);
  }
}

/**
 * A table, aligned so that it reads in a terminal too.
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function markdown(headings, rows) {
  const widths = headings.map((_, column) => Math.max(...[headings, ...rows].map((line) => line[column].length)));
  const lines = [headings, widths.map((width) => "-".repeat(width)), ...rows];
  return lines.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`).join("\n");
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
export function round(value) {
  return value.toLocaleString("en", value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 });
}

/**
 * A ratio with its interval, such as `4.31x (3.92 to 4.77)`.
 * @param {Interval} interval
 */
export function span({ value, low, high }) {
  const digits = (/** @type {number} */ each) => each.toFixed(value < 2 ? 3 : value < 10 ? 2 : 1);
  return `${digits(value)}x (${digits(low)} to ${digits(high)})`;
}
