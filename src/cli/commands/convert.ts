import { Command, Option } from "commander";
import { type PennTree, readPenn } from "../../syntax/penn.js";
import { Converter, readRuleFolder, WordlessTreeError, withPositions } from "../../ulf/convert/index.js";
import { formatUlf } from "../../ulf/notation.js";
import { printEachTree, printStep } from "../each-tree.js";
import { encodingOption } from "../options.js";

interface Flags {
  format: "ulf" | "json";
  positions?: boolean;
  rules?: string;
  trace?: boolean;
  encoding: string;
}

export default new Command("convert")
  .description("turn Penn trees into ULFs in the gold dialect, one a line")
  .argument("[files...]", "files of bracketed trees; standard input if there are none")
  .addOption(
    new Option("--format <name>", "json adds the words, their atoms and type errors")
      .choices(["ulf", "json"])
      .default("ulf"),
  )
  .option("--positions", "end each atom with the positions of its words, as in leave.v~2")
  .option("--rules <dir>", "use the .tt files of this folder in place of the built-in rules")
  .option("--trace", "print each change that a rule makes, on standard error")
  .addOption(encodingOption())
  .action(async (files: string[], { format, positions, rules, trace, encoding }: Flags) => {
    const converter = new Converter(readRuleFolder(rules));
    const checker = format === "json" ? await import("../../ulf/types/check.js") : undefined;
    const toLine = (tree: PennTree, place: object) => {
      try {
        const conversion = converter.convert(tree, trace ? printStep : undefined);
        const ulf = formatUlf(positions ? withPositions(conversion) : conversion.ulf);
        if (!checker) return ulf;
        const typeErrors = checker.checkUlf(conversion.ulf).map(({ message }) => message);
        return JSON.stringify({ ...place, words: conversion.words, ulf, ulfAtoms: conversion.atoms, typeErrors });
      } catch (error) {
        if (!(error instanceof WordlessTreeError)) throw error;
        return checker ? JSON.stringify({ ...place, ulf: null }) : "";
      }
    };
    await printEachTree(files, {
      read: (path) => readPenn(path, encoding),
      toLine,
      toFailure:
        checker && (({ source, line, problem }) => JSON.stringify({ source, line, ulf: null, error: problem })),
    });
  });
