import { adaptersOf } from "../nn/adapters.js";
import { Graph, type Parameter } from "../nn/graph.js";
import type { ModelConfig } from "./config.js";
import { defineNetwork } from "./network.js";

/** Those of the network when it runs. */
export function parametersOf(config: ModelConfig): Parameter[] {
  const graph = new Graph();
  defineNetwork(graph, config);
  return [...graph.parameters.values()];
}

/** Those that a model with a base takes from it: the table of word pieces, and the layers' matrices. */
export function baseParameters(config: ModelConfig): Parameter[] {
  return parametersOf(config).filter(isFromBase);
}

/** Those that a model's folder holds. */
export function storedParameters(config: ModelConfig): Parameter[] {
  const { base } = config;
  return parametersOf(config).flatMap((parameter) => {
    if (!base || !isFromBase(parameter)) return [parameter];
    return parameter.scaleAxis === 1 ? adaptersOf(parameter, base.adapterRank) : [];
  });
}

function isFromBase({ name, scaleAxis }: Parameter): boolean {
  return name === "encoder.pieces" || (name.startsWith("encoder.") && scaleAxis === 1);
}
