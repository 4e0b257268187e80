// Macros keep a ULF in the order of its words. Expanding them gives the plain logical form that they stand for.
import { PurportError } from "../errors.js";
import { atomsOf, LAMBDA, MAX_DEPTH, mapAtoms, parseAtom, tagOf, type Ulf, withWords, wordAtom } from "./notation.js";
import { categoryOfUlf } from "./types/check.js";
import { categoryTest } from "./types/grammar.js";

/** A filler is copied into each of its holes, so nested macros can double a form again and again. */
const MAX_EXPANDED_SIZE = 100_000;

const OWNERS = new Map(
  Object.entries({ my: "me", your: "you", his: "him", her: "her", its: "it", our: "us", their: "them" }),
);
const PREDICATIVE_OWNERS = new Map(
  Object.entries({ mine: "i", yours: "you", his: "he", hers: "she", ours: "we", theirs: "they" }),
);
const BELOW_TWENTY = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const QUOTE_MARK = '|"|';
const belongsToNoun = categoryTest("T | Arg | SentOp | AdvA");

/**
 * Expands `sub`, `rep`, `qt-attr`, `n+preds`, `np+preds`, `n+post`, relative clauses, possessives and numeral
 * determiners. Variables are `x1`, `x2`... A macro with the wrong number of operands stays as it is.
 */
export function expandMacros(ulf: Ulf): Ulf {
  return withinLimits(liftAttribution(new Expander(ulf).expand(ulf)));
}

/** Works from the inside out, so that an inner macro has claimed its own holes and pronouns before an outer one looks. */
class Expander {
  private readonly taken: Set<string>;
  private variables = 0;

  constructor(ulf: Ulf) {
    this.taken = new Set(atomsOf(ulf));
  }

  expand(form: Ulf): Ulf {
    if (typeof form === "string") return expandAtom(form);
    const elements = form.map((element) => this.expand(element));
    const [head, first, ...rest] = elements;
    if (first === undefined) return elements;
    if (rest.length === 0) return isOwner(head) ? this.possession(head[0], first) : elements;
    switch (spelling(head)) {
      case "sub":
        return rest.length === 1 ? fill(rest[0], "*h", first) : elements;
      case "rep":
        return rest.length === 1 ? fill(first, "*p", rest[0]) : elements;
      case "n+preds":
        return this.conjunction([first, ...rest]);
      case "np+preds":
        return ["the.d", this.conjunction([["=", first], ...rest])];
      case "n+post": {
        const isArgument = form.slice(2).map((operand) => belongsToNoun(categoryOfUlf(operand)));
        const noun = isArgument.includes(true) ? [first, ...rest.filter((_, at) => isArgument[at])] : first;
        return isArgument.includes(false) ? this.conjunction([noun, ...rest.filter((_, at) => !isArgument[at])]) : noun;
      }
      case QUOTE_MARK:
        return liftAttribution(elements);
      default:
        return elements;
    }
  }

  private possession(owner: Ulf, noun: Ulf): Ulf {
    const relational = atomsOf(noun).some((atom) => spelling(atom) === "*s");
    return ["the.d", relational ? fill(noun, "*s", owner) : this.conjunction([noun, ["poss-by", owner]])];
  }

  /** The predicate that holds of whatever all of these hold of. */
  private conjunction(predicates: Ulf[]): Ulf {
    const variable = this.freshVariable();
    const [first, ...rest] = predicates.map((predicate, at) => [variable, at ? this.relative(predicate) : predicate]);
    return [LAMBDA, variable, [first, "and.cc", ...rest]];
  }

  /** Turns a relative clause into a predicate, and leaves any other predicate alone. */
  private relative(clause: Ulf): Ulf {
    const atoms = atomsOf(clause);
    const pronoun = atoms.find((atom) => tagOf(atom) === "rel");
    // With no tense it is only a fronted phrase of a clause further out: "the roof *of which*".
    if (!pronoun || !atoms.some((atom) => /^(?:pres|past|cf)(?:~|$)/.test(atom))) return clause;
    const variable = this.freshVariable();
    const body = mapAtoms(clause, (atom) => (tagOf(atom) === "rel" ? variable : atom));
    const personal = /^whom?$/.test(parseAtom(pronoun).stem);
    return [LAMBDA, variable, personal ? [[variable, "person.n"], "and.cc", body] : body];
  }

  private freshVariable(): string {
    do this.variables++;
    while (this.taken.has(`x${this.variables}`));
    return `x${this.variables}`;
  }
}

function expandAtom(atom: string): Ulf {
  const { kind, stem, tag, words } = parseAtom(atom);
  if (kind !== "symbol" || (tag !== "d" && tag !== "a")) return atom;
  const owner = (tag === "d" ? OWNERS : PREDICATIVE_OWNERS).get(stem);
  if (owner) return tag === "d" ? [wordAtom(owner, "pro", words), "'s"] : ["poss-by", wordAtom(owner, "pro", words)];
  const number = tag === "d" && digitsOf(stem);
  return number ? ["nquan", ["=", withWords(number, words)]] : atom;
}

/** A numeral, or a number word below a hundred, as a number. */
function digitsOf(stem: string): string | undefined {
  if (/^\d+(?:,\d{3})*(?:\.\d+)?$/.test(stem)) return stem.replaceAll(",", "");
  if (BELOW_TWENTY.includes(stem)) return String(BELOW_TWENTY.indexOf(stem));
  const [tens, units = "zero", more] = stem.split(/[-_]/);
  const unit = BELOW_TWENTY.indexOf(units);
  if (more || !TENS.includes(tens) || unit < 0 || unit > 9) return undefined;
  return String(20 + 10 * TENS.indexOf(tens) + unit);
}

/** Takes each `(qt-attr S)` out of a quotation, and puts the quotation in the place of `*qt` in S. */
function liftAttribution(quotation: Ulf): Ulf {
  const attributions: Ulf[] = [];
  const without = (form: Ulf): Ulf => {
    if (typeof form === "string") return form;
    const kept = form.filter((element) => !isAttribution(element));
    if (kept.length === 0 || kept.length === form.length) return form.map(without);
    attributions.push(...form.filter(isAttribution).map(([, sentence]) => sentence));
    return kept.length === 1 ? without(kept[0]) : kept.map(without);
  };
  const rest = without(quotation);
  return attributions.reduce((quoted, sentence) => fill(sentence, "*qt", quoted), rest);
}

function isAttribution(form: Ulf): form is Ulf[] {
  return typeof form !== "string" && form.length === 2 && spelling(form[0]) === "qt-attr";
}

function isOwner(form: Ulf): form is Ulf[] {
  return typeof form !== "string" && form.length === 2 && spelling(form[1]) === "'s";
}

/** An atom without its word positions. */
function spelling(form: Ulf): string | undefined {
  return typeof form === "string" ? withWords(form, []) : undefined;
}

function fill(body: Ulf, hole: string, filler: Ulf): Ulf {
  return withinLimits(mapAtoms(body, (atom) => (spelling(atom) === hole ? filler : atom)));
}

function withinLimits(ulf: Ulf): Ulf {
  let size = 0;
  const fits = (form: Ulf, depth: number): boolean =>
    typeof form === "string"
      ? ++size <= MAX_EXPANDED_SIZE
      : depth < MAX_DEPTH && form.every((element) => fits(element, depth + 1));
  if (fits(ulf, 0)) return ulf;
  throw new PurportError(
    `its macros expand to more than ${MAX_EXPANDED_SIZE} atoms or ${MAX_DEPTH} levels. Split the ULF into sentences.`,
  );
}
