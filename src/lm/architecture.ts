// What a config.json of the transformers library says about a causal language model.

import * as z from "zod/mini";
import { readJson, validate } from "../io/json.js";

export interface Architecture {
  /** GPT-2 has learned positions and layer norms. The others have rotary positions, RMS norms and gated units. */
  family: "gpt2" | "llama" | "gemma";
  layers: number;
  width: number;
  heads: number;
  /** Fewer than `heads` where several heads share their keys and values. */
  keyHeads: number;
  headWidth: number;
  feedForward: number;
  vocabulary: number;
  /** The most tokens in a sequence. */
  window: number;
  epsilon: number;
  /** The piece that starts a text. */
  start: number;
  /** Whether the table of pieces is also the output layer. */
  tied: boolean;
  /** For rotary positions: the angle that each pair of a head's numbers turns by from one token to the next. */
  frequencies: number[];
}

export const BASE_REMEDY =
  "Use a GPT-2, Llama or Gemma model in the transformers layout; delete a damaged copy to fetch it again.";

const count = z.int().check(z.positive());
const only = <Literal extends string | number | boolean>(...values: Literal[]) => z.nullish(z.literal(values));

const gpt2Schema = z.object({
  model_type: z.literal("gpt2"),
  n_layer: count,
  n_embd: count,
  n_head: count,
  n_inner: z.nullish(count),
  n_positions: count,
  vocab_size: count,
  bos_token_id: z.int(),
  layer_norm_epsilon: z._default(z.number(), 1e-5),
  tie_word_embeddings: z._default(z.boolean(), true),
  activation_function: only("gelu_new", "gelu_pytorch_tanh"),
  scale_attn_weights: only(true),
  scale_attn_by_inverse_layer_idx: only(false),
});

const theta = { rope_theta: z.optional(z.number()) };
const ropeSchema = z.union(
  [
    z.object({ ...theta, rope_type: z.literal("default") }),
    z.object({
      ...theta,
      rope_type: z.literal("llama3"),
      factor: z.number(),
      low_freq_factor: z.number(),
      high_freq_factor: z.number(),
      original_max_position_embeddings: count,
    }),
  ],
  'the rope_type must be "default" or "llama3"',
);

const rotaryFields = {
  ...theta,
  num_hidden_layers: count,
  hidden_size: count,
  num_attention_heads: count,
  num_key_value_heads: z.nullish(count),
  head_dim: z.nullish(count),
  intermediate_size: count,
  max_position_embeddings: count,
  vocab_size: count,
  bos_token_id: z.int(),
  rms_norm_eps: z._default(z.number(), 1e-6),
  tie_word_embeddings: z.optional(z.boolean()),
  // Versions 4 and 5 of the library name these settings differently.
  rope_scaling: z.nullish(ropeSchema),
  rope_parameters: z.nullish(ropeSchema),
};

const configSchema = z.discriminatedUnion("model_type", [
  gpt2Schema,
  z.object({ ...rotaryFields, model_type: z.literal("llama"), hidden_act: only("silu") }),
  // Gemma's releases say "gelu" and mean its tanh form.
  z.object({ ...rotaryFields, model_type: z.literal("gemma"), hidden_act: only("gelu", "gelu_pytorch_tanh") }),
]);

export async function readArchitecture(path: string): Promise<Architecture> {
  const config = validate(configSchema, await readJson(path, BASE_REMEDY), path, BASE_REMEDY);
  const common = { family: config.model_type, vocabulary: config.vocab_size, start: config.bos_token_id };
  if (config.model_type === "gpt2") {
    return {
      ...common,
      layers: config.n_layer,
      width: config.n_embd,
      heads: config.n_head,
      keyHeads: config.n_head,
      headWidth: config.n_embd / config.n_head,
      feedForward: config.n_inner ?? 4 * config.n_embd,
      window: config.n_positions,
      epsilon: config.layer_norm_epsilon,
      tied: config.tie_word_embeddings,
      frequencies: [],
    };
  }
  const headWidth = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  const rope = config.rope_scaling ?? config.rope_parameters;
  const base = rope?.rope_theta ?? config.rope_theta ?? 10_000;
  return {
    ...common,
    layers: config.num_hidden_layers,
    width: config.hidden_size,
    heads: config.num_attention_heads,
    keyHeads: config.num_key_value_heads ?? config.num_attention_heads,
    headWidth,
    feedForward: config.intermediate_size,
    window: config.max_position_embeddings,
    epsilon: config.rms_norm_eps,
    tied: config.tie_word_embeddings ?? config.model_type === "gemma",
    frequencies: Array.from({ length: headWidth / 2 }, (_, pair) => stretched(base ** ((-2 * pair) / headWidth), rope)),
  };
}

/** Llama 3 slows the pairs that turn only a few times over the window that it was first trained on. */
function stretched(frequency: number, rope?: z.infer<typeof ropeSchema> | null): number {
  if (rope?.rope_type !== "llama3") return frequency;
  const turns = (rope.original_max_position_embeddings * frequency) / (2 * Math.PI);
  const kept = (turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor);
  const share = Math.min(1, Math.max(0, kept));
  return frequency * (share + (1 - share) / rope.factor);
}
