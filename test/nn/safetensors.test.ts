import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSafetensors, writeSafetensors } from "../../src/nn/safetensors.js";
import { scratchFolder } from "../support/cli.js";

const path = join(scratchFolder(), "weights.safetensors");
const content = {
  metadata: { note: "ünaligned" },
  tensors: new Map([
    ["odd", { data: Int8Array.of(-1, 2, 3), shape: [3] }],
    ["matrix", { data: Float32Array.of(0.5, -2), shape: [1, 2] }],
  ]),
};

test("what is written reads back", async () => {
  await writeSafetensors(path, content);
  expect(await readSafetensors(path, "")).toEqual(content);
});

test("a file cut at any byte is refused with its name and the remedy", async () => {
  await writeSafetensors(path, content);
  const whole = readFileSync(path);
  for (let length = 0; length < whole.length; length++) {
    writeFileSync(path, whole.subarray(0, length));
    await expect(readSafetensors(path, "Copy it.")).rejects.toThrow(/weights\.safetensors: .*cut short.*\. Copy it\.$/);
  }
});

test.each([
  ["F16", [0x3c00, 0xc100, 0x0001], [1, -2.5, 2 ** -24]],
  ["BF16", [0x3f80, 0xc020, 0x3e20], [1, -2.5, 0.15625]],
])("%s is widened", async (dtype, bits, values) => {
  const header = Buffer.from(JSON.stringify({ x: { dtype, shape: [3], data_offsets: [0, 6] } }));
  const parts = [BigUint64Array.of(BigInt(header.length)).buffer, header, Uint16Array.from(bits).buffer];
  writeFileSync(path, Buffer.concat(parts.map((part) => Buffer.from(part))));
  expect([...(await readSafetensors(path, "")).tensors.get("x").data]).toEqual(values);
});
