import { expect, test } from "vitest";
import { AdamW } from "../../src/nn/adamw.js";
import { seededRandom } from "../../src/random.js";
import { largestDifference, randomTensor } from "../support/tensors.js";

test("the kernel agrees with AdamW written plainly, and leaves its neighbours alone", async () => {
  const random = seededRandom(2);
  const [first, second] = [randomTensor([7], random), randomTensor([2, 9], random)];
  const optimizer = await AdamW.create(new Map(Object.entries({ first, second })));
  const plain = [...first.data].map((weight) => ({ weight, mean: 0, square: 0 }));
  const [rate, weightDecay, clip] = [0.1, 0.2, 0.5];
  for (let step = 1; step <= 20; step++) {
    const gradient = randomTensor([7], random).data;
    optimizer.update("first", gradient, { step, rate, weightDecay, clip });
    plain.forEach((cell, index) => {
      cell.mean = 0.9 * cell.mean + 0.1 * clip * gradient[index];
      cell.square = 0.99 * cell.square + 0.01 * (clip * gradient[index]) ** 2;
      const direction = cell.mean / (1 - 0.9 ** step) / Math.sqrt(cell.square / (1 - 0.99 ** step));
      cell.weight -= rate * (direction + weightDecay * cell.weight);
    });
  }
  expect(
    largestDifference(
      optimizer.state.get("first").data,
      plain.map(({ weight }) => weight),
    ),
  ).toBeLessThan(1e-5);
  expect([...optimizer.state.get("second").data]).toEqual([...second.data]);
});
