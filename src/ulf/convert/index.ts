import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PurportError } from "../../errors.js";
import type { PennTree } from "../../syntax/penn.js";
import { depthOf } from "../notation/tree.js";
import { MAX_DEPTH, mapAtoms, type Ulf, withWords } from "../notation.js";
import { parseRules, type Rule, type RuleFile, type Step, Transducer } from "../tt/index.js";
import { compose, type PlacedAtom } from "./compose.js";
import { FUNCTIONS } from "./functions.js";
import { prepare } from "./prepare.js";

export type { PlacedAtom };

export interface Conversion {
  /** The tree's words, without empty elements and markup. */
  words: string[];
  ulf: Ulf;
  /** The ULF's atoms in order. */
  atoms: PlacedAtom[];
}

/** Treebanks keep markup and lone punctuation as trees. These are not at fault, but they have no ULF. */
export class WordlessTreeError extends PurportError {
  override name = "WordlessTreeError";
}

const BUILT_IN_RULES = fileURLToPath(new URL("../../../rules", import.meta.url));

/** The `.tt` files of a folder, in the order of their names. By default, those that come with the package. */
export function readRuleFolder(folder = BUILT_IN_RULES): RuleFile[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".tt")) : [];
  if (names.length === 0)
    throw new PurportError(`${folder}: no .tt files here. Start from a copy of ${BUILT_IN_RULES}.`);
  return names.sort().map((name) => parseRules(readFileSync(join(folder, name), "utf8"), join(folder, name)));
}

/** Turns Penn trees into ULFs in the gold dialect. Compiling the rules takes a moment, so make one and keep it. */
export class Converter {
  private readonly transducer: Transducer;

  constructor(rules: RuleFile[] = readRuleFolder()) {
    this.transducer = new Transducer(rules, { functions: FUNCTIONS });
  }

  get rules(): Rule[] {
    return this.transducer.rules;
  }

  /** Throws a PurportError for a tree that has no ULF. `trace` hears of each change that a rule makes. */
  convert(source: PennTree, trace?: (step: Step) => void): Conversion {
    const { tree, words, displaced } = prepare(source);
    const { ulf, atoms } = compose(this.transducer.rewrite(tree, trace), displaced);
    if (ulf === undefined) throw new WordlessTreeError("this tree has only punctuation or markup, so it has no ULF.");
    if (atoms.length > MAX_DEPTH && depthOf(ulf) > MAX_DEPTH) {
      throw new PurportError(
        `this tree's ULF would nest over ${MAX_DEPTH} deep, too deep to read back. Split the tree.`,
      );
    }
    return { words, ulf, atoms };
  }
}

/** The ULF with each atom's word positions written into it, as in `give_up.v~2~3`. */
export function withPositions({ ulf, atoms }: Conversion): Ulf {
  let next = 0;
  return mapAtoms(ulf, (atom) => withWords(atom, atoms[next++].words));
}
