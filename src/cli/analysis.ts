// The options that say how text is analysed.

import { type Command, InvalidArgumentError } from "commander";
import { LAYERS, type Layer } from "../document.js";
import type { Device } from "../nn/device.js";
import type { AnalysisOptions } from "../pipeline/analyze.js";
import { Analyzer } from "../pipeline/analyzer.js";
import type { UdVersion } from "../syntax/word.js";
import { openModel } from "./open-predictor.js";
import { deviceOption, modelOption, threadsOption, udOption } from "./options.js";

export interface AnalysisFlags {
  model: string;
  layers?: Layer[];
  ud: string;
  threads: number;
  device: Device;
}

export function addAnalysisOptions(command: Command): Command {
  return command
    .addOption(modelOption())
    .option("--layers <list>", `layers to give, of ${LAYERS} (default: all that the model has)`, layerList)
    .addOption(udOption())
    .addOption(threadsOption())
    .addOption(deviceOption());
}

export async function openAnalyzer(flags: AnalysisFlags): Promise<{ analyzer: Analyzer; options: AnalysisOptions }> {
  return {
    analyzer: new Analyzer(await openModel(flags.model), flags.threads, flags.device),
    options: { layers: flags.layers, ud: Number(flags.ud) as UdVersion },
  };
}

function layerList(list: string): Layer[] {
  const layers = list.split(",").map((name) => name.trim() as Layer);
  const unknown = layers.find((name) => !LAYERS.includes(name));
  if (unknown !== undefined)
    throw new InvalidArgumentError(`There is no layer "${unknown}". Choose from ${LAYERS.join(", ")}.`);
  return layers;
}
