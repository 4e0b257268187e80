import { readFileSync } from "node:fs";

/** Puts the words back into the held-out trees. `dev` is the gold dev split; each result is its entry and a `tree`. */
export function heldOutTrees(dev) {
  const lines = readFileSync(new URL("trees.tsv", import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => {
    const [id, skeleton] = line.split("\t");
    const entry = dev.find((candidate) => candidate.id === id);
    return { ...entry, tree: skeleton.replace(/(\d+):(\d+)/g, (_, start, end) => entry.sentence.slice(start, end)) };
  });
}
