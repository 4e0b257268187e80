import { fileURLToPath } from "node:url";
import { PurportError } from "../../errors.js";
import { readRuleFolder } from "../convert/index.js";
import { toGoldDialect } from "../dialects.js";
import { MAX_DEPTH, mapAtoms, type Ulf } from "../notation.js";
import { type Rule, type RuleFile, Transducer } from "../tt/index.js";
import { fail } from "../tt/rule-file.js";
import { isSayable } from "./from-clause-form.js";
import { NOTHING, patternPredicates, templateFunctions } from "./primitives.js";
import { contains, isClause, isList } from "./shapes.js";
import { type MarkedSite, mainVerbSite, projectedSites, replaced, type Site } from "./sites.js";
import { Tables } from "./tables.js";
import { toClauseForm, UNREADABLE } from "./to-clause-form.js";

export const KINDS = [
  "request",
  "question",
  "counterfactual",
  "factive",
  "implicative",
  "attitude",
  "presupposition",
  "natural-logic",
  "part",
  "paraphrase",
] as const;
export type Kind = (typeof KINDS)[number];

/** From the strongest down. What is only suggested is never reasoned from. */
export const STRENGTHS = ["entailed", "presupposed", "suggested"] as const;
export type Strength = (typeof STRENGTHS)[number];

const PLACES = ["sentence", "projected", "affirmed", "denied", "upward", "downward"] as const;
type Place = (typeof PLACES)[number];

/** One inference in clause form. */
export interface Move {
  form: Ulf;
  rule: string;
  kind: Kind;
  strength: Strength;
  /** What else it rests on: another premise in clause form, or a fact about words. */
  support?: { premise: Ulf } | { knowledge: string[] };
}

interface Use {
  kind: Kind;
  strength: Strength;
  places: Place[];
}

export const BUILT_IN = fileURLToPath(new URL("../../../rules/inference/", import.meta.url));

/** Time grows with the square of a sentence's length. */
export const MAX_ATOMS = 1000;

/** The inference rules and their tables, compiled. A rule without tags tidies every result in place. */
export class RuleBook {
  readonly tables: Tables;
  private readonly inferring: Transducer;
  private readonly tidying: Transducer;
  private readonly uses: Map<Rule, Use>;

  constructor(added: RuleFile[] = []) {
    const files = [...readRuleFolder(BUILT_IN), ...added];
    this.tables = new Tables(files);
    const options = { predicates: patternPredicates(this.tables), functions: templateFunctions(this.tables) };
    const only = (isTagged: boolean) =>
      files.map((file) => ({ ...file, rules: file.rules.filter(({ tags }) => tags.length > 0 === isTagged) }));
    this.inferring = new Transducer(only(true), options);
    this.tidying = new Transducer(only(false), options);
    this.uses = new Map(this.inferring.rules.map((rule) => [rule, useOf(rule)]));
  }

  get rules(): Rule[] {
    return [...this.tidying.rules, ...this.inferring.rules];
  }

  /** A ULF of any dialect in clause form. */
  read(ulf: Ulf): Ulf {
    let atoms = 0;
    const isTooBig = (form: Ulf, depth: number): boolean =>
      isList(form) ? depth > MAX_DEPTH || form.some((part) => isTooBig(part, depth + 1)) : ++atoms > MAX_ATOMS;
    if (isTooBig(ulf, 1))
      throw new PurportError(`a ULF for inference may have ${MAX_ATOMS} atoms. Split it into sentences.`);
    if (contains(ulf, (part) => part.length === 0)) return UNREADABLE;
    return this.tidy(toClauseForm(toGoldDialect(ulf), this.tables));
  }

  tidy(form: Ulf): Ulf {
    return this.tidying.rewrite(form);
  }

  /** What follows from a sentence by one rule. */
  forward(sentence: Ulf, marked: MarkedSite[], isWanted: (kind: Kind, strength: Strength) => boolean): Move[] {
    const derive = this.deriver(sentence, isWanted);
    const moves = derive([], "sentence", (result) => result);
    const alone =
      ({ tense, subject = NOTHING }: Site) =>
      (result: Ulf) =>
        mapAtoms(result, (atom) => (atom === "*tense" ? tense : atom === "*subject" ? subject : atom));
    for (const site of projectedSites(sentence, this.tables))
      moves.push(...derive(site.path, "projected", alone(site)));
    const main = mainVerbSite(sentence, this.tables);
    if (main) moves.push(...derive(main.path, main.isDenied ? "denied" : "affirmed", alone(main)));
    for (const { path, polarity } of marked) {
      moves.push(...derive(path, polarity > 0 ? "upward" : "downward", (result) => replaced(sentence, path, result)));
    }
    return moves;
  }

  /** What a sentence follows from by one rule: to weaken a part in a downward place is to strengthen the whole. */
  backward(sentence: Ulf, marked: MarkedSite[]): Move[] {
    const derive = this.deriver(sentence, (_, strength) => strength === "entailed");
    return marked.flatMap(({ path, polarity }) => {
      const moves = derive(path, polarity > 0 ? "downward" : "upward", (result) => replaced(sentence, path, result));
      // Whoever does not manage to leave does not leave, but "managed to leave" says more than "left".
      return polarity > 0 ? moves.filter(({ kind }) => kind !== "implicative") : moves;
    });
  }

  private deriver(sentence: Ulf, isWanted: (kind: Kind, strength: Strength) => boolean) {
    const derive = this.inferring.deriver(sentence);
    return (path: number[], place: Place, complete: (result: Ulf) => Ulf): Move[] => {
      const applies = (rule: Rule) => {
        const { kind, strength, places } = this.uses.get(rule) as Use;
        return places.includes(place) && isWanted(kind, strength);
      };
      return derive(path, applies).flatMap(({ rule, result }) => {
        const whole = complete(result);
        if (contains(whole, (part) => part === NOTHING)) return [];
        const { kind, strength } = this.uses.get(rule) as Use;
        const form = this.tidy(whole);
        // "He knew that it cost what?" states nothing.
        if (isClause(form) && form.some((part) => this.tables.asks(part))) return [];
        return isSayable(form, this.tables) ? { form, rule: rule.name, kind, strength } : [];
      });
    };
  }
}

function useOf(rule: Rule): Use {
  const [kind, strength, ...places] = rule.tags;
  const check = <T extends string>(word: string | undefined, choices: readonly T[], what: string): T =>
    choices.find((choice) => choice === word) ??
    fail(
      rule,
      `in ${rule.name}, expected ${what} (${choices.join(", ")}) among the tags, but found ${word ?? "none"}.`,
    );
  return {
    kind: check(kind, KINDS, "a kind first"),
    strength: check(strength, STRENGTHS, "a strength second"),
    places: places.length > 0 ? places.map((place) => check(place, PLACES, "a place")) : ["sentence"],
  };
}
