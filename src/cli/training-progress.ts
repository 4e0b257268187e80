import type { EpochResult } from "../training/checkpoint.js";
import type { TrainOptions } from "../training/run.js";
import type { Progress } from "./progress.js";

/** The trainer's hooks: a bar for downloads and steps, and a line for each epoch. */
export function reportTo(progress: Progress): Pick<TrainOptions, "onDownload" | "onStep" | "onEpoch"> {
  return {
    onDownload: (file, bytes, total) => progress.show(file, bytes, total),
    onStep: (step, steps, loss) => progress.show("step", step, steps, `, loss ${loss.toFixed(3)}`),
    onEpoch: (result) => {
      progress.stop();
      console.error(describeEpoch(result));
    },
  };
}

function describeEpoch({ epoch, loss, dev, best }: EpochResult): string {
  const scores = Object.entries(dev).map(([name, score]) => `${name} ${score.toFixed(4)}`);
  const onDev = scores.length > 0 ? `, dev ${scores.join(", ")}` : "";
  return `epoch ${epoch}: loss ${loss.toFixed(3)}${onDev}${best ? " (best so far)" : ""}`;
}

export function reportEnd(history: EpochResult[], output: string): void {
  console.error(`The model of epoch ${history.findLast(({ best }) => best)?.epoch} is in ${output}.`);
}
