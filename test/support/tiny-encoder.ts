import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeSafetensors } from "../../src/nn/safetensors.js";
import { seededRandom } from "../../src/random.js";
import { randomTensor } from "./tensors.js";

const WIDTH = 32;
const SPECIAL = ["[UNK]", "[CLS]", "[SEP]", "[MASK]"];

/** Writes a two-layer BERT with random weights in the transformers layout. It knows letters and the given words. */
export async function writeTinyEncoder(folder, words = []) {
  const letters = [..."abcdefghijklmnopqrstuvwxyz.,"];
  const vocabulary = [...new Set([...SPECIAL, ...letters, ...letters.map((letter) => `##${letter}`), ...words])];
  const random = seededRandom(3);
  const tensors = new Map();
  const matrix = (name, rows, columns) =>
    tensors.set(`bert.${name}.weight`, randomTensor([rows, columns], random, 0.1));
  const dense = (name) => matrix(name, WIDTH, WIDTH).set(`bert.${name}.bias`, randomTensor([WIDTH], random, 0));
  const norm = (name) =>
    tensors
      .set(`bert.${name}.LayerNorm.gamma`, { data: new Float32Array(WIDTH).fill(1), shape: [WIDTH] })
      .set(`bert.${name}.LayerNorm.beta`, randomTensor([WIDTH], random, 0));
  matrix("embeddings.word_embeddings", vocabulary.length, WIDTH);
  matrix("embeddings.position_embeddings", 64, WIDTH);
  matrix("embeddings.token_type_embeddings", 2, WIDTH);
  norm("embeddings");
  for (const layer of ["encoder.layer.0", "encoder.layer.1"]) {
    for (const part of ["self.query", "self.key", "self.value", "output.dense"]) dense(`${layer}.attention.${part}`);
    for (const part of ["intermediate", "output"]) dense(`${layer}.${part}.dense`);
    for (const part of ["attention.output", "output"]) norm(`${layer}.${part}`);
  }
  await writeSafetensors(join(folder, "model.safetensors"), { tensors, metadata: {} });
  const config = {
    model_type: "bert",
    hidden_act: "gelu",
    hidden_size: WIDTH,
    intermediate_size: WIDTH,
    num_attention_heads: 2,
    num_hidden_layers: 2,
  };
  const tokenizer = {
    added_tokens: SPECIAL.map((content, id) => ({ id, content })),
    normalizer: { type: "BertNormalizer", lowercase: true },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: null,
    decoder: null,
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      vocab: Object.fromEntries(vocabulary.map((piece, id) => [piece, id])),
    },
  };
  writeFileSync(join(folder, "config.json"), JSON.stringify(config));
  writeFileSync(join(folder, "tokenizer.json"), JSON.stringify(tokenizer));
  return folder;
}
