/** One thread of a `ParserPool`. */
import { workerData } from "piscina";
import { Predictor } from "../parser/predictor.js";
import { type AnalysisOptions, analyze } from "./analyze.js";
import { answering } from "./answers.js";
import type { Draft } from "./drafts.js";

const predictor = new Predictor(workerData, 1);

export default answering(async ({ drafts, options }: { drafts: Draft[]; options: AnalysisOptions }) =>
  (await analyze(predictor, drafts, options)).map((sentence) => JSON.stringify(sentence)),
);
