import type { RunState } from "./checkpoint.js";
import type { Recipe, Source } from "./recipe.js";

const CORPORA = {
  ewt: "the UD English Web Treebank, releases 1.2 and 2.16 (Silveira et al. 2014), with the UDS annotations (White et al. 2020), both CC BY-SA 4.0",
  ulf: "the ULF corpus 1.0 (Kim and Schubert 2019)",
};

/** The README of a trained model's folder. `sizes` are the numbers of sentences in the recipe's sources. */
export function modelCard(recipe: Recipe, run: RunState, sizes: number[], threads: number): string {
  const { epoch, dev } = run.history[run.history.length - 1];
  const start = "model" in recipe.start ? recipe.start.model : recipe.start.encoder;
  const sources = recipe.data.map((source, index) => `- ${sizes[index]} sentences from ${describe(source)}`);
  const scores = Object.entries(dev).map(([name, score]) => `| ${name} | ${score.toFixed(4)} |`);
  return `# A Purport model

${start ? `Trained from \`${start}\`, whose terms apply as well as those of the data.` : "The terms of its data apply."}

## Data

${sources.join("\n")}

## Training cost

Epoch ${epoch}, after ${run.step} steps and ${(run.seconds / 60).toFixed(1)} minutes. Threads: ${threads}.

## Scores on dev, in int8

| Score | Value |
|---|---|
${scores.join("\n")}

## Recipe

\`\`\`json
${JSON.stringify(recipe, null, 2)}
\`\`\`
`;
}

function describe(source: Source): string {
  if ("corpus" in source) return CORPORA[source.corpus];
  return ("files" in source ? source.files : [source.silver]).map((path) => `\`${path}\``).join(", ");
}
