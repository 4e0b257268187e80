import { Command } from "commander";
import { splitLines } from "../../io/read.js";
import { answerRecords } from "../../pipeline/records.js";
import { type AnalysisFlags, addAnalysisOptions, openAnalyzer } from "../analysis.js";
import { printAll } from "../print-all.js";

export default addAnalysisOptions(new Command("worker"))
  .description("answer each {id, text} line of standard input with one line, even a faulty one; for Spark and the like")
  .action(async (flags: AnalysisFlags) => {
    const { analyzer, options } = await openAnalyzer(flags);
    await printAll(answerRecords(analyzer, linesOfBytes(), options));
  });

/** Latin-1 keeps every byte, so that a line that is not UTF-8 spoils no other. */
async function* linesOfBytes(): AsyncGenerator<Uint8Array> {
  for await (const line of splitLines(process.stdin.setEncoding("latin1"))) yield Buffer.from(line, "latin1");
}
