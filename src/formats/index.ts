import type { Format } from "./format.js";

/** The output formats of `parse`. Each is loaded only when it is used. */
export const FORMATS: Record<string, () => Promise<{ default: Format }>> = {
  pretty: () => import("./pretty.js"),
  json: () => import("./json.js"),
  conllu: () => import("./conllu.js"),
  decomp: () => import("./decomp.js"),
};
