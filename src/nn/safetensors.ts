// The safetensors format: a little-endian u64 length, a JSON header of that length, then the tensors' bytes.

import { readFile } from "node:fs/promises";
import { PurportError } from "../errors.js";
import { writeAtomically } from "../io/write.js";
import { bytesOf, sizeOf, type TensorData, type Tensors } from "./tensor.js";

export interface TensorFile {
  tensors: Tensors;
  metadata: Record<string, string>;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const LENGTH_BYTES = 8;

const READERS: Record<string, (buffer: ArrayBuffer) => TensorData> = {
  F32: (buffer) => new Float32Array(buffer),
  I8: (buffer) => new Int8Array(buffer),
  I64: (buffer) => new BigInt64Array(buffer),
  F16: (buffer) => Float32Array.from(new Uint16Array(buffer), widenHalf),
  BF16: (buffer) => new Float32Array(Uint32Array.from(new Uint16Array(buffer), (bits) => bits << 16).buffer),
};

/** `remedy` ends the message about a damaged file. */
export async function readSafetensors(path: string, remedy: string): Promise<TensorFile> {
  const file = await readFile(path);
  try {
    const dataStart = LENGTH_BYTES + Number(file.readBigUInt64LE(0));
    const { __metadata__: metadata = {}, ...entries } = JSON.parse(file.toString("utf8", LENGTH_BYTES, dataStart));
    const tensors: Tensors = new Map();
    for (const [name, { dtype, shape, data_offsets }] of Object.entries<Entry>(entries)) {
      const [start, end] = data_offsets.map((offset) => dataStart + offset);
      if (end > file.length) throw new PurportError(`cut short at byte ${file.length}, before the end of ${name}`);
      if (!(dtype in READERS)) throw new PurportError(`${name} has the unsupported type ${dtype}`);
      // A copy, as offsets need not be aligned.
      const data = READERS[dtype](new Uint8Array(file.subarray(start, end)).buffer);
      if (data.length !== sizeOf(shape)) throw new PurportError(`${name} does not fill its shape [${shape}]`);
      tensors.set(name, { data, shape });
    }
    return { tensors, metadata };
  } catch (error) {
    const problem = error instanceof PurportError ? error.message : "the safetensors header is cut short or damaged";
    throw new PurportError(`${path}: ${problem}. ${remedy}`);
  }
}

/** Writes fp32 and int8 tensors. */
export async function writeSafetensors(path: string, { tensors, metadata }: TensorFile): Promise<void> {
  const entries: Record<string, Entry> = {};
  let offset = 0;
  for (const [name, { data, shape }] of tensors) {
    const dtype = data instanceof Int8Array ? "I8" : "F32";
    entries[name] = { dtype, shape: [...shape], data_offsets: [offset, offset + data.byteLength] };
    offset += data.byteLength;
  }
  const header = Buffer.from(JSON.stringify({ __metadata__: metadata, ...entries }));
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeBigUInt64LE(BigInt(header.length));
  await writeAtomically(path, [length, header, ...[...tensors.values()].map(bytesOf)]);
}

/** IEEE 754 binary16: a sign bit, 5 bits of exponent and 10 of fraction. */
function widenHalf(bits: number): number {
  const sign = bits >> 15 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 1024;
  if (exponent === 0x1f) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return exponent === 0 ? sign * fraction * 2 ** -14 : sign * (1 + fraction) * 2 ** (exponent - 15);
}
