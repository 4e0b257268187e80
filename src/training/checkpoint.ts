import { PurportError } from "../errors.js";
import { readSafetensors, writeSafetensors } from "../nn/safetensors.js";
import type { FloatTensor } from "../nn/tensor.js";

const CHECKPOINT_FORMAT = 1;
const REMEDY = "Delete it to start again, or train into another folder.";

/** How far a run has come. Data order, masks and dropout follow from the seed and the step, so need no state. */
export interface RunState {
  /** A digest of the recipe and the data. */
  fingerprint: string;
  step: number;
  /** Spent on steps and dev scores so far. */
  seconds: number;
  /** The sum of this epoch's losses so far. */
  loss: number;
  history: EpochResult[];
}

export interface EpochResult {
  epoch: number;
  loss: number;
  dev: Record<string, number>;
  /** Whether this epoch's model was the best so far, and so was written. */
  best: boolean;
}

export function saveCheckpoint(path: string, run: RunState, tensors: Map<string, FloatTensor>): Promise<void> {
  return writeSafetensors(path, { tensors, metadata: { format: `${CHECKPOINT_FORMAT}`, run: JSON.stringify(run) } });
}

/** Writes the saved weights and moments into `tensors`. */
export async function restoreCheckpoint(
  path: string,
  fingerprint: string,
  tensors: Map<string, FloatTensor>,
): Promise<RunState> {
  const { tensors: saved, metadata } = await readSafetensors(path, REMEDY);
  if (Number(metadata.format) > CHECKPOINT_FORMAT) {
    throw new PurportError(
      `${path}: the checkpoint has format ${metadata.format}, and this Purport reads up to ${CHECKPOINT_FORMAT}. Upgrade Purport.`,
    );
  }
  const run: RunState | undefined = metadata.run && JSON.parse(metadata.run);
  if (run?.fingerprint !== fingerprint) {
    throw new PurportError(`${path}: this checkpoint is from another recipe or other data. ${REMEDY}`);
  }
  for (const [name, { data }] of tensors) data.set((saved.get(name) as FloatTensor).data);
  return run;
}
