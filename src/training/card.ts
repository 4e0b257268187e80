import type { RunState } from "./checkpoint.js";
import type { Recipe } from "./recipe.js";

/** The README of a trained model's folder. */
export function modelCard(recipe: Recipe, run: RunState, sentences: number, threads: number): string {
  const { epoch, dev } = run.history[run.history.length - 1];
  const start = "model" in recipe.start ? recipe.start.model : recipe.start.encoder;
  const scores = Object.entries(dev).map(([name, score]) => `| ${name} | ${score.toFixed(4)} |`);
  return `# A Purport model

Syntax and UDS, trained from \`${start}\`.

## Data and licences

${sentences} training sentences of the UD English Web Treebank, releases 1.2 and 2.16 (Silveira et al. 2014), with
the UDS annotations (White et al. 2020). Both are CC BY-SA 4.0. The terms of \`${start}\` apply as well.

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
