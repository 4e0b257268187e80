// A network is written once, as calls on a Graph. Given weights, the graph holds them as constants and serves
// inference. Without, its parameters are inputs, and the rules that each layer registers give their gradients.

import type { Tensor, Tensors } from "./tensor.js";

/** A tensor inside a graph. `width` is the length of its last axis, where that is fixed. */
export interface Value {
  name: string;
  width: number;
}

export type NodeAttributes = Record<string, number | number[] | string | { float: number }>;

/** What a loop does at each step. Its inputs and outputs are matrices, and it may read any value from outside. */
export interface LoopBody {
  inputs: string[];
  outputs: string[];
  nodes: GraphNode[];
}

/** One ONNX operator. A type such as `com.microsoft.FusedMatMul` includes its domain. */
export interface GraphNode {
  type: string;
  inputs: string[];
  outputs: string[];
  attributes: NodeAttributes;
  body?: LoopBody;
}

export interface Parameter {
  name: string;
  shape: number[];
  /** The normal distribution that fresh values are drawn from. */
  mean?: number;
  deviation?: number;
  /** The axis that has one scale for each entry when stored as int8. Without one, the parameter stays in fp32. */
  scaleAxis?: 0 | 1;
}

export type InputType = "float32" | "int32";

/** Given the gradient of an output, emits the gradient of each input. */
type Backward = (outputGradient: Value) => Value[];

const nameOf = (value: Value): string => value.name;

export class Graph {
  readonly nodes: GraphNode[] = [];
  readonly inputs = new Map<string, InputType>();
  readonly constants: Tensors = new Map();
  /** Those that are learned. */
  readonly parameters = new Map<string, Parameter>();
  /** The rate at each place where dropout is applied. */
  readonly dropoutSites: number[] = [];
  readonly #tape: { output: Value; inputs: Value[]; backward: Backward }[] = [];
  readonly #shared = new Map<string, unknown>();
  #valueCount = 0;

  /** With an `adapterRank`, `weights` are a frozen int8 base, and the graph trains adapters and all else around it. */
  constructor(
    private readonly weights?: Tensors,
    readonly adapterRank = 0,
  ) {}

  get training(): boolean {
    return this.weights === undefined || this.adapterRank > 0;
  }

  input(name: string, type: InputType, width = 0): Value {
    this.inputs.set(name, type);
    return { name, width };
  }

  parameter(parameter: Parameter): Value {
    const { name, shape } = parameter;
    if (!this.training || this.weights?.has(name)) return this.stored(name);
    this.parameters.set(name, parameter);
    return this.input(name, "float32", shape.at(-1));
  }

  /** A tensor of the weights, as a constant. */
  stored(name: string): Value {
    const tensor = this.weights?.get(name);
    if (!tensor) throw new Error(`The weights have no tensor ${name}.`);
    return this.constant(name, tensor);
  }

  constant(name: string, tensor: Tensor): Value {
    this.constants.set(name, tensor);
    return { name, width: tensor.shape.at(-1) ?? 0 };
  }

  scalar(value: number): Value {
    return this.constant(`scalar:${value}`, { data: Float32Array.of(value), shape: [] });
  }

  /** A list of axes or lengths. */
  ints(...values: number[]): Value {
    return this.constant(`ints:${values}`, { data: BigInt64Array.from(values, BigInt), shape: [values.length] });
  }

  /** Emits an operator. No gradient passes through it unless a `rule` covers it. */
  op(type: string, inputs: Value[], attributes: NodeAttributes = {}, width = inputs[0].width): Value {
    return this.multiOp(type, inputs, attributes, [width])[0];
  }

  /** Emits an operator that has one output for each of `widths`. */
  multiOp(type: string, inputs: Value[], attributes: NodeAttributes, widths: number[]): Value[] {
    const outputs = widths.map((width) => this.#newValue(type, width));
    this.nodes.push({ type, inputs: inputs.map(nameOf), outputs: outputs.map(nameOf), attributes });
    return outputs;
  }

  /**
   * Emits a loop along the second axis of `sequences`, each [lines, size, width]. `step` takes the states and one slice
   * of each sequence. Gives the steps' results, stacked along that axis.
   */
  scan(
    states: Value[],
    sequences: Value[],
    reverse: boolean,
    step: (states: Value[], slices: Value[]) => { states: Value[]; results: Value[] },
  ): Value[] {
    const start = this.nodes.length;
    const [earlier, slices] = [states, sequences].map((all) => all.map(({ width }) => this.#newValue("step", width)));
    const { states: later, results } = step(earlier, slices);
    // A body may not give one value twice, or one of its inputs.
    const outputs = [...later, ...results].map((value) => this.op("Identity", [value]));
    const nodes = this.nodes.splice(start);
    const attributes = {
      num_scan_inputs: sequences.length,
      scan_input_axes: sequences.map(() => 1),
      scan_output_axes: results.map(() => 1),
      scan_input_directions: sequences.map(() => Number(reverse)),
      scan_output_directions: results.map(() => Number(reverse)),
    };
    const widths = outputs.map(({ width }) => width);
    const stacked = this.multiOp("Scan", [...states, ...sequences], attributes, widths);
    this.nodes[start].body = { inputs: [...earlier, ...slices].map(nameOf), outputs: outputs.map(nameOf), nodes };
    return stacked.slice(states.length);
  }

  #newValue(kind: string, width: number): Value {
    return { name: `${kind}:${this.#valueCount++}`, width };
  }

  /** Emits something on the first call with this key, and hands it out again on later ones. */
  once<T>(key: string, emit: () => T): T {
    if (!this.#shared.has(key)) this.#shared.set(key, emit());
    return this.#shared.get(key) as T;
  }

  /** Registers how the gradient of `output` reaches `inputs`, and returns `output`. */
  rule(output: Value, inputs: Value[], backward: Backward): Value {
    this.#tape.push({ output, inputs, backward });
    return output;
  }

  /** Reverse-mode differentiation: the gradient of a scalar with respect to each value that it depends on, by name. */
  gradients(loss: Value): Map<string, Value> {
    const gradients = new Map([[loss.name, this.scalar(1)]]);
    for (const { output, inputs, backward } of this.#tape.toReversed()) {
      const outputGradient = gradients.get(output.name);
      if (!outputGradient) continue;
      backward(outputGradient).forEach((gradient, index) => {
        const earlier = gradients.get(inputs[index].name);
        gradients.set(inputs[index].name, earlier ? this.op("Add", [earlier, gradient]) : gradient);
      });
    }
    return gradients;
  }
}
