// The safetensors format: a little-endian u64 length, a JSON header of that length, then the tensors' bytes.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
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
const HEADER = "the safetensors header";

const READERS: Record<string, (buffer: ArrayBuffer) => TensorData> = {
  F32: (buffer) => new Float32Array(buffer),
  I8: (buffer) => new Int8Array(buffer),
  I64: (buffer) => new BigInt64Array(buffer),
  F16: (buffer) => Float32Array.from(new Uint16Array(buffer), widenHalf),
  BF16: (buffer) => new Float32Array(Uint32Array.from(new Uint16Array(buffer), (bits) => bits << 16).buffer),
};

/** Node reads under 2 GiB at a time. */
const MOST_READ = 2 ** 30;

/** `remedy` ends the message about a damaged file. */
export async function readSafetensors(path: string, remedy: string): Promise<TensorFile> {
  const file = openSync(path, "r");
  const { size } = fstatSync(file);
  const read = (start: number, end: number, part: string): ArrayBuffer => {
    if (end > size) throw new PurportError(`cut short at byte ${size}, before the end of ${part}`);
    const buffer = new ArrayBuffer(end - start);
    for (let at = 0; at < buffer.byteLength; at += MOST_READ)
      readSync(file, new Uint8Array(buffer, at, Math.min(MOST_READ, buffer.byteLength - at)), { position: start + at });
    return buffer;
  };
  try {
    const dataStart = LENGTH_BYTES + Number(Buffer.from(read(0, LENGTH_BYTES, HEADER)).readBigUInt64LE());
    const header = Buffer.from(read(LENGTH_BYTES, dataStart, HEADER)).toString();
    const { __metadata__: metadata = {}, ...entries } = JSON.parse(header);
    const tensors: Tensors = new Map();
    for (const [name, { dtype, shape, data_offsets }] of Object.entries<Entry>(entries)) {
      if (!(dtype in READERS)) throw new PurportError(`${name} has the unsupported type ${dtype}`);
      const data = READERS[dtype](read(dataStart + data_offsets[0], dataStart + data_offsets[1], name));
      if (data.length !== sizeOf(shape)) throw new PurportError(`${name} does not fill its shape [${shape}]`);
      tensors.set(name, { data, shape });
    }
    return { tensors, metadata };
  } catch (error) {
    const problem = error instanceof PurportError ? error.message : `${HEADER} is damaged`;
    throw new PurportError(`${path}: ${problem}. ${remedy}`);
  } finally {
    closeSync(file);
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
