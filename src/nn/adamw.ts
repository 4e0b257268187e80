import loadAssembler from "wabt";
import { type FloatTensor, sizeOf, type Tensors } from "./tensor.js";

const BETA1 = 0.9;
const BETA2 = 0.99;
const EPSILON = 1e-8;
const LANES = 4;
const BYTES_PER_PAGE = 65536;

const splat = (value: string): string => `(f32x4.splat ${value})`;
const constant = (value: number): string => splat(`(f32.const ${value})`);
const address = (array: string): string => `(i32.add (local.get $${array}) (local.get $at))`;
const load = (array: string): string => `(v128.load ${address(array)})`;
const average = (array: string, beta: number, sample: string): string =>
  `(f32x4.add (f32x4.mul ${load(array)} ${constant(beta)}) (f32x4.mul ${sample} ${constant(1 - beta)}))`;

// The update, four numbers at a time. As a JavaScript loop it takes five times as long, a sixth of a training step.
//   g = gradient·clip;  m = β1·m + (1-β1)·g;  v = β2·v + (1-β2)·g²;  w = w·keep - rate·m / (√v + ε)
// The 1e-30 keeps v of a weight that gets no gradient from decaying into denormal numbers; likewise the cut-off for m.
const KERNEL = `(module
  (import "host" "memory" (memory 0))
  (func (export "update") (param $weights i32) (param $means i32) (param $squares i32) (param $gradient i32)
      (param $bytes i32) (param $clip f32) (param $keep f32) (param $rate f32)
    (local $at i32) (local $g v128) (local $m v128) (local $v v128)
    (loop $next
      (local.set $g (f32x4.mul ${load("gradient")} ${splat("(local.get $clip)")}))
      (local.set $m ${average("means", BETA1, "(local.get $g)")})
      (local.set $m (v128.and (local.get $m) (f32x4.gt (f32x4.abs (local.get $m)) ${constant(1e-25)})))
      (local.set $v ${average("squares", BETA2, `(f32x4.add (f32x4.mul (local.get $g) (local.get $g)) ${constant(1e-30)})`)})
      (v128.store ${address("means")} (local.get $m))
      (v128.store ${address("squares")} (local.get $v))
      (v128.store ${address("weights")} (f32x4.sub
        (f32x4.mul ${load("weights")} ${splat("(local.get $keep)")})
        (f32x4.div
          (f32x4.mul (local.get $m) ${splat("(local.get $rate)")})
          (f32x4.add (f32x4.sqrt (local.get $v)) ${constant(EPSILON)}))))
      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $next (i32.lt_u (local.get $at) (local.get $bytes))))))`;

type Kernel = (...values: number[]) => void;

export interface Update {
  /** Counts from 1. */
  step: number;
  rate: number;
  weightDecay: number;
  /** What the gradient is multiplied by first. */
  clip: number;
}

/** AdamW (Loshchilov and Hutter 2019). Weights and moments live in the kernel's memory, which the runtime reads in place. */
export class AdamW {
  /** Each weight under its own name, and its moments under `NAME.mean` and `NAME.square`: all that a checkpoint needs. */
  readonly state = new Map<string, FloatTensor>();
  readonly #gradient: Float32Array;

  private constructor(
    private readonly kernel: Kernel,
    memory: WebAssembly.Memory,
    weights: Tensors,
  ) {
    const sizes = [...weights.values()].map(({ shape }) => padded(sizeOf(shape)));
    const largest = Math.max(...sizes);
    memory.grow(Math.ceil((4 * sizes.reduce((sum, size) => sum + 3 * size, largest)) / BYTES_PER_PAGE));
    this.#gradient = new Float32Array(memory.buffer, 0, largest);
    let offset = 4 * largest;
    for (const [name, { data, shape }] of weights) {
      for (const key of stateNames(name)) {
        this.state.set(key, { data: new Float32Array(memory.buffer, offset, data.length), shape });
        offset += 4 * padded(data.length);
      }
      this.#data(name).set(data as Float32Array);
    }
  }

  /** Starts from a copy of these fp32 weights. */
  static async create(weights: Tensors): Promise<AdamW> {
    const { buffer } = (await loadAssembler()).parseWat("adamw", KERNEL, { simd: true }).toBinary({});
    const memory = new WebAssembly.Memory({ initial: 0 });
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(buffer as BufferSource), { host: { memory } });
    return new AdamW(exports.update as Kernel, memory, weights);
  }

  update(name: string, gradient: Float32Array, { step, rate, weightDecay, clip }: Update): void {
    const size = padded(gradient.length);
    this.#gradient.fill(0, gradient.length, size).set(gradient);
    const unbiasedRate = (rate * Math.sqrt(1 - BETA2 ** step)) / (1 - BETA1 ** step);
    const offsets = stateNames(name).map((key) => this.#data(key).byteOffset);
    this.kernel(...offsets, 0, 4 * size, clip, 1 - rate * weightDecay, unbiasedRate);
  }

  #data(key: string): Float32Array {
    return (this.state.get(key) as FloatTensor).data;
  }
}

function stateNames(name: string): string[] {
  return [name, `${name}.mean`, `${name}.square`];
}

function padded(size: number): number {
  return Math.ceil(size / LANES) * LANES;
}
