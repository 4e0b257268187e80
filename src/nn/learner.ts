import { PurportError } from "../errors.js";
import { normal, type Random } from "../random.js";
import { AdamW } from "./adamw.js";
import { WeightAverage } from "./average.js";
import { feedDropout } from "./dropout.js";
import type { Graph, Parameter, Value } from "./graph.js";
import { Session } from "./session.js";
import { type FloatTensor, type Tensors, zeros } from "./tensor.js";

export interface LearnerOptions {
  /** A parameter's highest learning rate. 0 freezes it. */
  rateOf: (name: string) => number;
  /** Applies to matrices only. */
  weightDecay: number;
  /** A longer gradient is shortened to this. */
  gradientNorm: number;
  /** Over about how many steps `trained` averages the weights. */
  averageSteps?: number;
  threads: number;
}

/** Every parameter of a graph: from `known` where it is there, and freshly drawn otherwise. */
export function initialWeights(parameters: Iterable<Parameter>, known: Tensors, random: Random): Tensors {
  const draw = ({ shape, mean = 0, deviation = 0 }: Parameter): FloatTensor => ({
    data: zeros(...shape).data.map(() => mean + deviation * normal(random)),
    shape,
  });
  return new Map([...parameters].map((parameter) => [parameter.name, known.get(parameter.name) ?? draw(parameter)]));
}

/** Lowers a graph's loss by gradient steps. */
export class Learner {
  readonly #average?: WeightAverage;

  private constructor(
    private readonly graph: Graph,
    private readonly session: Session,
    private readonly optimizer: AdamW,
    private readonly learned: Parameter[],
    /** The current weights. Steps change them in place. */
    readonly weights: Tensors,
    private readonly options: LearnerOptions,
  ) {
    const changing: Tensors = new Map(learned.map(({ name }) => [name, weights.get(name) as FloatTensor]));
    if (options.averageSteps) this.#average = new WeightAverage(changing, options.averageSteps);
  }

  static async create(graph: Graph, loss: Value, initial: Tensors, options: LearnerOptions): Promise<Learner> {
    const gradientOf = graph.gradients(loss);
    const learned = [...graph.parameters.values()].filter(
      ({ name }) => options.rateOf(name) > 0 && gradientOf.has(name),
    );
    const gradients = learned.map(({ name }) => gradientOf.get(name) as Value);
    const squares = gradients.map((gradient) => graph.op("ReduceSumSquare", [gradient], { keepdims: 0 }));
    const norm = graph.op("Sqrt", [graph.op("Sum", squares)]);
    const session = await Session.compile(graph, [loss, norm, ...gradients], options.threads);
    const optimizer = await AdamW.create(new Map(learned.map(({ name }) => [name, initial.get(name) as FloatTensor])));
    const weights = new Map([...initial].map(([name, tensor]) => [name, optimizer.state.get(name) ?? tensor]));
    return new Learner(graph, session, optimizer, learned, weights, options);
  }

  /** All that steps have changed. Writing into these tensors restores an earlier state. */
  get state(): Map<string, FloatTensor> {
    const averages = Array.from(this.#average?.weights ?? [], ([name, tensor]) => [`${name}.average`, tensor] as const);
    return new Map([...this.optimizer.state, ...averages]);
  }

  /** The weights to use outside training. */
  get trained(): Tensors {
    return new Map([...this.weights, ...(this.#average?.weights ?? [])]);
  }

  /** Takes step number `step`, from 1, at a share of the highest rates, and gives the loss before it. */
  async step(batch: Tensors, step: number, rateShare: number, random: Random): Promise<number> {
    const feeds = new Map([...batch, ...this.weights]);
    feedDropout(this.graph, feeds, random);
    const [loss, norm, ...gradients] = await this.session.run(feeds);
    if (!Number.isFinite(norm.data[0])) {
      throw new PurportError(`Training diverged at step ${step}. Lower the recipe's learning rates.`);
    }
    const { rateOf, weightDecay, gradientNorm } = this.options;
    const clip = Math.min(1, gradientNorm / norm.data[0]);
    this.learned.forEach(({ name, shape }, index) => {
      const update = { step, clip, rate: rateOf(name) * rateShare, weightDecay: shape.length > 1 ? weightDecay : 0 };
      this.optimizer.update(name, gradients[index].data, update);
    });
    this.#average?.update(step);
    return loss.data[0];
  }

  release(): Promise<void> {
    return this.session.release();
  }
}
