import { InferenceSession, Tensor as RuntimeTensor } from "onnxruntime-node";
import { PurportError } from "../errors.js";
import { DEVICE_NEEDS, type Device } from "./device.js";
import type { Graph, Value } from "./graph.js";
import { encodeOnnx } from "./onnx.js";
import type { FloatTensor, Tensors } from "./tensor.js";

/** The part of a graph that gives some outputs, compiled by ONNX Runtime. */
export class Session {
  private constructor(
    private readonly session: InferenceSession,
    private readonly outputs: string[],
  ) {}

  /** Values named in `given` are fed, not computed. */
  static async compile(
    graph: Graph,
    outputs: Value[],
    threads: number,
    { given, device = "cpu" }: { given?: Iterable<string>; device?: Device } = {},
  ): Promise<Session> {
    const names = outputs.map((output) => output.name);
    const { model, externalData } = encodeOnnx(graph, [...new Set(names)], new Set(given));
    const session = await InferenceSession.create(model, {
      externalData,
      executionProviders: [device],
      intraOpNumThreads: threads,
      // Every batch has its own shape, and a memory plan for each would only pile up.
      enableMemPattern: false,
      // Each session has its own threads, which must not spin while another session works.
      extra: { session: { force_spinning_stop: "1" } },
      logSeverityLevel: 3,
    }).catch((error: Error) => {
      if (device === "cpu") throw error;
      const cause = error.message.replace(/\s+/g, " ").trim();
      throw new PurportError(
        `The device ${device} is not available. It needs ${DEVICE_NEEDS[device]}. The runtime says: ${cause}`,
      );
    });
    return new Session(session, names);
  }

  /** Takes from `feeds` what it needs, and gives the outputs in the order they were asked for. */
  async run(feeds: Tensors): Promise<FloatTensor[]> {
    const inputs: Record<string, RuntimeTensor> = {};
    for (const name of this.session.inputNames) {
      const tensor = feeds.get(name);
      if (!tensor) throw new Error(`The graph needs the input ${name}, which was not fed.`);
      inputs[name] = new RuntimeTensor(tensor.data as Float32Array, tensor.shape);
    }
    const results = await this.session.run(inputs);
    return this.outputs.map((name) => ({ data: results[name].data as Float32Array, shape: results[name].dims }));
  }

  release(): Promise<void> {
    return this.session.release();
  }
}

/**
 * Runs one graph in stages, so that a decoder can work between them. What a stage gives is added to the feeds and is
 * not computed again, and a part of the graph that nobody asks for is never compiled.
 */
export class StagedRunner {
  readonly #sessions = new Map<string, Promise<Session>>();

  constructor(
    private readonly graph: Graph,
    private readonly threads: number,
    private readonly device?: Device,
  ) {}

  async compute(outputs: Value[], feeds: Tensors): Promise<FloatTensor[]> {
    const missing = outputs.filter(({ name }) => !feeds.has(name));
    if (missing.length > 0) {
      const results = await (await this.#sessionFor(missing, feeds)).run(feeds);
      for (const [index, { name }] of missing.entries()) feeds.set(name, results[index]);
    }
    return outputs.map(({ name }) => feeds.get(name) as FloatTensor);
  }

  #sessionFor(outputs: Value[], feeds: Tensors): Promise<Session> {
    const given = [...feeds.keys()].filter((name) => !this.graph.inputs.has(name));
    const key = `${outputs.map((output) => output.name)} from ${given}`;
    const session =
      this.#sessions.get(key) ?? Session.compile(this.graph, outputs, this.threads, { given, device: this.device });
    this.#sessions.set(key, session);
    return session;
  }

  async release(): Promise<void> {
    const sessions = [...this.#sessions.values()];
    this.#sessions.clear();
    for (const session of sessions) await (await session).release();
  }
}
