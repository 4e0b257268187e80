import { zeros } from "../../src/nn/tensor.js";
import { normal } from "../../src/random.js";

export function randomTensor(shape, random, deviation = 1) {
  return { data: zeros(...shape).data.map(() => deviation * normal(random)), shape };
}

export function largestDifference(first, second) {
  return first.reduce((largest, value, index) => Math.max(largest, Math.abs(value - second[index])), 0);
}
