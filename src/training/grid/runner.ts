import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadGold } from "../../corpus/gold.js";
import { inDataDir, type Split } from "../../corpus/layout.js";
import { PurportError } from "../../errors.js";
import { evaluateUds, type UdsScores } from "../../evaluation/evaluate-uds.js";
import type { SentenceGraph } from "../../evaluation/graph-scores.js";
import { readJson } from "../../io/json.js";
import { writeAtomically } from "../../io/write.js";
import { loadModel } from "../../parser/load-model.js";
import { Predictor } from "../../parser/predictor.js";
import { augmentFiles } from "../augment-files.js";
import { Corpora } from "../data.js";
import type { Recipe } from "../recipe.js";
import type { TrainOptions } from "../run.js";
import { train } from "../train.js";
import { type Grid, type Step, stepsUsedBy } from "./file.js";

export type RunScores = Omit<UdsScores, "attributes">;

/** What is kept of a finished step, beside its output. */
interface StepRecord {
  format: 1;
  step: Step;
  scores: Partial<Record<Split, RunScores>>;
}

export interface GridOptions extends TrainOptions {
  dataDir: string;
  split: Split;
  onStart?: (name: string, seed: number) => void;
}

/** Runs a grid's steps as their scores are asked for. Nothing that an earlier run finished is done again. */
export class GridRunner {
  #corpora?: Corpora;
  readonly #gold = new Map<Split, SentenceGraph[]>();

  constructor(
    private readonly grid: Grid,
    private readonly options: GridOptions,
  ) {}

  /** The scores of a step's model, for each seed. */
  async scores(name: string): Promise<RunScores[]> {
    const { split } = this.options;
    const scores: RunScores[] = [];
    for (const seed of this.grid.seeds) {
      const record = await this.#finish(name, seed);
      if (!record.scores[split]) {
        record.scores[split] = await this.#score(name, seed);
        await this.#save(name, seed, record);
      }
      scores.push(record.scores[split]);
    }
    return scores;
  }

  async #finish(name: string, seed: number): Promise<StepRecord> {
    const step = this.grid.steps.get(name) as Step;
    for (const used of stepsUsedBy(step)) await this.#finish(used, seed);
    const path = `${this.#outputOf(name, seed)}.json`;
    if (existsSync(path)) {
      const record = (await readJson(path, "Delete it.")) as StepRecord;
      if (isDeepStrictEqual(record.step, step)) return record;
      throw new PurportError(`${path}: the step ${name} has changed since this run. Name a new output folder.`);
    }
    this.options.onStart?.(name, seed);
    const runs = JSON.stringify(this.#outputOf("", seed)).slice(0, -1);
    await this.#run(
      JSON.parse(JSON.stringify(step).replaceAll('"$RUNS', () => runs)),
      this.#outputOf(name, seed),
      seed,
    );
    const record: StepRecord = { format: 1, step, scores: {} };
    await this.#save(name, seed, record);
    return record;
  }

  async #run(step: Step, output: string, seed: number): Promise<void> {
    const { dataDir } = this.options;
    if ("recipe" in step) {
      this.#corpora ??= await Corpora.open(dataDir);
      await train({ ...step.recipe, seed }, await this.#corpora.load(step.recipe.data), { ...this.options, output });
      return;
    }
    const { model, files } = step.augmentation;
    const augmentation = {
      ...step.augmentation,
      files: files.map((path) => inDataDir(path, dataDir)),
      data: dataDir,
      seed,
    };
    await this.#withModel(model, (teacher) => augmentFiles(teacher, augmentation, output));
  }

  async #score(name: string, seed: number): Promise<RunScores> {
    const { devGraph } = (this.grid.steps.get(name) as { recipe: Recipe }).recipe;
    const [sentences, tuning] = [await this.#goldOf(this.options.split), await this.#goldOf("dev")];
    const { attributes: _, ...scores } = await this.#withModel(this.#outputOf(name, seed), (predictor) =>
      evaluateUds(predictor, sentences, tuning, devGraph),
    );
    return scores;
  }

  async #goldOf(split: Split): Promise<SentenceGraph[]> {
    const gold = this.#gold.get(split) ?? (await loadGold(this.options.dataDir, [split]));
    this.#gold.set(split, gold);
    return gold;
  }

  async #withModel<T>(model: string, use: (predictor: Predictor) => Promise<T>): Promise<T> {
    const predictor = new Predictor(await loadModel(model, this.options.onDownload), this.options.threads);
    return use(predictor).finally(() => predictor.release());
  }

  #save(name: string, seed: number, record: StepRecord): Promise<void> {
    return writeAtomically(`${this.#outputOf(name, seed)}.json`, `${JSON.stringify(record, null, 1)}\n`);
  }

  #outputOf(name: string, seed: number): string {
    return resolve(this.options.output, `seed-${seed}`, name);
  }
}
