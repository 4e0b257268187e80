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
  special: z.strictObject({ start: z.int(), end: z.int(), unknown: z.int(), mask: z.int() }),
});

export const headsSchema = z.strictObject({
  /** Of the hidden layers that give tags, word classes and attributes. */
  hidden: count,
  /** Of the projections that score arcs, spans and edges. */
  biaffine: count,
  /** Of the projections that describe a pair of words or nodes, and of the GCN's messages. */
  pair: count,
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

export const configSchema = z.strictObject({
  format: z.literal(MODEL_FORMAT),
  encoder: encoderSchema,
  heads: headsSchema,
  labels: labelsSchema,
});

export type EncoderConfig = z.infer<typeof encoderSchema>;
export type Labels = z.infer<typeof labelsSchema>;
export type ModelConfig = z.infer<typeof configSchema>;
