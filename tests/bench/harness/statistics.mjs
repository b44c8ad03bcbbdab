// Averages, and how sure they are. Every interval is of 95% confidence.

/**
 * @typedef {{values: number[], statistic: (values: number[]) => number, value: number}} Sample
 * @typedef {{value: number, low: number, high: number}} Interval
 */

const RESAMPLES = 1000;

/** Student's t, by degrees of freedom from 1. */
const T = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23];

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);

/**
 * A statistic with the values that it came from.
 * @param {number[]} values
 * @returns {Sample}
 */
const sample = (values, statistic = mean) => ({ values, statistic, value: statistic(values) });

/** @param {{ms: number}[]} runs */
export const timeOf = (runs, statistic = mean) =>
  sample(
    runs.map(({ ms }) => ms),
    statistic,
  );

/** @param {{length: number}[]} answers */
export const lengthOf = (answers) => sample(answers.map(({ length }) => length));

/**
 * One statistic over another, by the bootstrap. Samples of one size are resampled in pairs.
 * @param {Sample} top
 * @param {Sample} bottom
 * @returns {Interval}
 */
export function ratio(top, bottom) {
  const draw = ({ values }) => values.map(() => Math.floor(Math.random() * values.length));
  const at = ({ values, statistic }, places) => statistic(places.map((place) => values[place]));
  const ratios = Array.from({ length: RESAMPLES }, () => {
    const places = draw(top);
    return at(top, places) / at(bottom, top.values.length === bottom.values.length ? places : draw(bottom));
  });
  return { value: top.value / bottom.value, low: quantile(ratios, 0.025), high: quantile(ratios, 0.975) };
}

/**
 * The mean of two or more values, by Student's t, which holds for fewer than the bootstrap needs.
 * @param {number[]} values
 * @returns {Interval}
 */
export function meanInterval(values) {
  const [value, freedom] = [mean(values), values.length - 1];
  const variance = sum(values.map((each) => (each - value) ** 2)) / freedom;
  const margin = (T[freedom - 1] ?? 1.96 + 2.7 / freedom) * Math.sqrt(variance / values.length);
  return { value, low: value - margin, high: value + margin };
}

/**
 * The geometric mean of two or more ratios.
 * @param {number[]} ratios
 * @returns {Interval}
 */
export function meanRatio(ratios) {
  const { value, low, high } = meanInterval(ratios.map(Math.log));
  return { value: Math.exp(value), low: Math.exp(low), high: Math.exp(high) };
}
