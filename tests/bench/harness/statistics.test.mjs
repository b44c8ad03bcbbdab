import assert from "node:assert/strict";
import { test } from "node:test";
import { meanInterval, meanRatio, ratio, timeOf } from "./statistics.mjs";

const rounded = ({ value, low, high }) => [value, low, high].map((each) => Number(each.toFixed(2)));
const times = (values) => timeOf(values.map((ms) => ({ ms })));

test("Student's own data give their textbook interval", () => {
  const extraSleep = [1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4];
  assert.deepEqual(rounded(meanInterval(extraSleep)), [1.58, 0.7, 2.46]);
});

test("twice as slow and twice as fast cancel", () => {
  assert.deepEqual(rounded(meanRatio([2, 0.5, 2, 0.5])), [1, 0.28, 3.57]);
});

test("a ratio is sure if every pair agrees, and unsure if it rests on one long run", () => {
  assert.deepEqual(rounded(ratio(times([3, 30, 300]), times([1, 10, 100]))), [3, 3, 3]);
  const { value, low, high } = ratio(times([...Array(9).fill(1), 91]), times([1, 1]));
  assert.deepEqual([value, low, high >= 19], [10, 1, true]);
});
