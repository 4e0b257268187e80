import type { FloatTensor, Tensors } from "./tensor.js";

/** Weights barely move in fewer steps, and a visit to them all costs a tenth of one. */
const STRIDE = 8;

/** A moving average of weights, which smooths out the noise of the last steps. */
export class WeightAverage {
  readonly weights = new Map<string, FloatTensor>();

  /** `horizon` is about how many steps it reaches back. */
  constructor(
    private readonly current: Tensors,
    private readonly horizon: number,
  ) {
    for (const [name, { data, shape }] of current)
      this.weights.set(name, { data: (data as Float32Array).slice(), shape });
  }

  /** Call it after each step, counted from 1. */
  update(step: number): void {
    if (step % STRIDE !== 0) return;
    const share = STRIDE / Math.max(STRIDE, Math.min(step, this.horizon));
    for (const [name, { data }] of this.weights) {
      const latest = (this.current.get(name) as FloatTensor).data;
      for (let cell = 0; cell < data.length; cell++) data[cell] += share * (latest[cell] - data[cell]);
    }
  }
}
