import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeSafetensors } from "../../src/nn/safetensors.js";
import { zeros } from "../../src/nn/tensor.js";

export const REFERENCE = JSON.parse(readFileSync(new URL("transformers-reference.json", import.meta.url), "utf8"));

/** The weights that transformers-reference.py gives a tiny model. */
export function tinyWeights(name) {
  return new Map(
    Object.entries(REFERENCE.tiny[name].shapes).map(([key, shape], index) => {
      const offset = shape.length === 1 && index % 2 === 0 ? 0.5 : 0;
      return [
        key,
        { data: zeros(...shape).data.map((_, cell) => 0.3 * Math.sin(cell * cell + index) + offset), shape },
      ];
    }),
  );
}

/** Writes that model in the transformers layout. Its pieces are the printable ASCII characters. */
export async function writeTinyModel(folder, name, changes = {}) {
  await writeSafetensors(join(folder, "model.safetensors"), { tensors: tinyWeights(name), metadata: {} });
  writeFileSync(join(folder, "config.json"), JSON.stringify({ ...REFERENCE.tiny[name].config, ...changes }));
  writeFileSync(join(folder, "tokenizer.json"), JSON.stringify(TOKENIZER));
  return folder;
}

const PIECES = ["<s>", "Ġ", ...Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at))];

export const TOKENIZER = {
  added_tokens: [],
  normalizer: null,
  pre_tokenizer: { type: "ByteLevel", add_prefix_space: false },
  post_processor: null,
  decoder: { type: "ByteLevel" },
  model: { type: "BPE", vocab: Object.fromEntries(PIECES.map((piece, id) => [piece, id])), merges: [] },
};
