import * as z from "zod/mini";

/** The version of the model folder's format. */
export const MODEL_FORMAT = 1;

const count = z.int().check(z.positive());
const labels = z.array(z.string()).check(z.minLength(1));

export const encoderSchema = z.strictObject({
  layers: count,
  width: count,
  heads: count,
  feedForward: count,
  epsilon: z.number(),
  vocabulary: count,
  /** The most word pieces that the encoder reads at once. */
  window: count,
  /** Whether the layers centre and scale what they multiply. See balance.ts. */
  balanced: z.optional(z.boolean()),
  /** Layers, from 0, whose word vectors are added to the last one's with learned weights. */
  mixLayers: z.optional(z.array(z.int().check(z.nonnegative()))),
  special: z.strictObject({ start: z.int(), end: z.int(), unknown: z.int(), mask: z.int() }),
});

export const ATTENTION_HEAD_WIDTH = 32;

/** What a recipe chooses of an encoder over words. */
export const wordEncoderShape = {
  kind: z.enum(["bilstm", "transformer"]),
  layers: count,
  /** A BiLSTM has half of it in each direction. */
  width: count.check(z.multipleOf(ATTENTION_HEAD_WIDTH)),
  vectorWidth: z._default(count, 100),
  /** Whether a CNN reads each word's characters. */
  characters: z._default(z.boolean(), true),
};
const wordEncoderSchema = z.strictObject({ ...wordEncoderShape, vocabulary: z.array(z.string()) });

export const headsSchema = z.strictObject({
  /** Of the hidden layers that give tags, word classes and attributes. */
  hidden: count,
  /** Of the projections that score arcs, spans and edges. */
  biaffine: count,
  /** Of the projections that describe a pair of words or nodes, and of the GCN's messages. */
  pair: count,
  /** How syntax reaches the semantic heads (section 4.2 of the paper). `gcn` by default. */
  syntax: z.optional(z.enum(["none", "joint", "attention", "gcn"])),
  /** Whether a node attends to the words of its span before its edges and attributes are scored. */
  refineSpans: z.optional(z.boolean()),
});

/** A name that ends in a digit belongs to that version of Universal Dependencies. */
export const labelsSchema = z.strictObject({
  upos1: labels,
  upos2: labels,
  feats1: labels,
  feats2: labels,
  deprel1: labels,
  deprel2: labels,
  xpos: labels,
  lemma: labels,
});

/** ulf/chart/labels.ts explains these. */
const ulfLabelsSchema = z.strictObject({ words: labels, spans: labels });

/** A model that has a base stores adapters in place of its encoder's large matrices. */
const baseSchema = z.strictObject({
  /** A hub name or a folder. */
  encoder: z.string(),
  layers: z.optional(z.array(z.int())),
  /** Of the encoder's weights file. Adapters mean nothing on other weights. */
  sha256: z.string(),
  adapterRank: count,
});

/** For each kind of decision, the weights of its confidence. See confidence.ts. */
const calibrationSchema = z.partialRecord(z.enum(["arc1", "arc2", "node", "edge"]), z.array(z.number()));

const fieldsSchema = z.strictObject({
  format: z.literal(MODEL_FORMAT),
  base: z.optional(baseSchema),
  encoder: z.optional(encoderSchema),
  wordEncoder: z.optional(wordEncoderSchema),
  heads: headsSchema,
  labels: labelsSchema,
  /** Absent if the model has no ULF layer. */
  ulf: z.optional(ulfLabelsSchema),
  calibration: z.optional(calibrationSchema),
});
export const configSchema = fieldsSchema.check(
  z.refine(({ encoder, wordEncoder }) => encoder ?? wordEncoder, "give `encoder` or `wordEncoder`"),
);

export type Calibration = z.infer<typeof calibrationSchema>;
export type Decision = keyof Calibration;
export type EncoderConfig = z.infer<typeof encoderSchema>;
export type WordEncoderConfig = z.infer<typeof wordEncoderSchema>;
export type Labels = z.infer<typeof labelsSchema>;
export type UlfLabels = z.infer<typeof ulfLabelsSchema>;
export type ModelConfig = z.infer<typeof configSchema>;
