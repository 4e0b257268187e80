import { tagOf, type Ulf, type UlfPath, withWords } from "../notation.js";
import { CATEGORIES, type Category, categoryOf } from "./categories.js";
import { explainAtom, explainList } from "./explain.js";
import { combine } from "./grammar.js";

export interface UlfTypeError {
  /** The way from the root to the offending subform. */
  path: UlfPath;
  subform: Ulf;
  /** What was expected, and what was found. */
  message: string;
}

/** The type errors of a sentence's ULF in the gold dialect: none if it is well typed. Braces and `~n` are allowed. */
export function checkUlf(ulf: Ulf): UlfTypeError[] {
  const checker = new Checker();
  const category = checker.visit(ulf);
  if (category && !SENTENCES.has(category)) {
    const remedy = category === "Untensed" ? "Give its first verb a tense." : "A phrase on its own goes in (pu ...).";
    checker.fail(ulf, `expected a tensed sentence, but found ${CATEGORIES[category]}. ${remedy}`);
  } else if (category && checker.looseRelatives > 0) {
    checker.fail(ulf, "expected each .rel pronoun in a tensed clause under n+preds or np+preds, but one is outside.");
  }
  return checker.errors;
}

/** The category of any subform, or nothing if it is ill typed. A hole that is bound further out counts as a term. */
export function categoryOfUlf(ulf: Ulf): Category | undefined {
  const term: Binding = { category: "Term", used: true };
  return new Checker({ "*h": term, "*p": term, "*qt": term }).visit(ulf);
}

const SENTENCES = new Set<Category>(["Tensed", "Utterance", "QuotedSentence", "QuotedPhrase"]);

const BINDERS = { "*h": "sub", "*p": "rep", "*qt": "qt-attr" };
type Hole = keyof typeof BINDERS;

/** A hole has the category of its filler, which is none if that is ill typed. */
interface Binding {
  category: Category | undefined;
  used: boolean;
}

/** Matching a longer list against the grammar could be slow. */
const MAX_ELEMENTS = 1000;

const atomCategories = new Map<string, Category | undefined>();
const MAX_REMEMBERED = 50_000;

/** One pass up the tree. A form with a fault inside has no category, so that each fault is reported once. */
class Checker {
  readonly errors: UlfTypeError[] = [];
  /** Relative pronouns seen that have not yet made a clause relative. */
  looseRelatives = 0;
  private readonly path: UlfPath = [];

  constructor(private readonly bindings: Partial<Record<Hole, Binding>> = {}) {}

  visit(form: Ulf): Category | undefined {
    if (typeof form === "string") return this.atom(form);
    const before = this.looseRelatives;
    const category = this.list(form);
    if (category !== "Tensed" || this.looseRelatives === before) return category;
    this.looseRelatives = before;
    return "Relative";
  }

  fail(subform: Ulf, message: string): undefined {
    this.errors.push({ path: [...this.path], subform, message });
  }

  private atom(indexed: string): Category | undefined {
    const atom = withWords(indexed, []);
    if (Object.hasOwn(BINDERS, atom)) return this.hole(atom as Hole);
    let category = atomCategories.get(atom);
    if (!category) {
      category = categoryOf(atom);
      if (atomCategories.size < MAX_REMEMBERED) atomCategories.set(atom, category);
    }
    if (category === "Term" && tagOf(atom) === "rel") this.looseRelatives++;
    return category ?? this.fail(indexed, explainAtom(atom));
  }

  private hole(hole: Hole): Category | undefined {
    const binding = this.bindings[hole];
    if (!binding)
      return this.fail(hole, `expected ${hole} inside a ${BINDERS[hole]} that fills it, but it is unbound.`);
    binding.used = true;
    return binding.category;
  }

  private list(form: Ulf[]): Category | undefined {
    if (form.length < 2) return this.fail(form, "expected two or more elements in a list. Remove these brackets.");
    if (form.length > MAX_ELEMENTS) return this.fail(form, `expected at most ${MAX_ELEMENTS} elements in a list.`);
    switch (typeof form[0] === "string" && withWords(form[0], [])) {
      case "sub":
        return this.substitution(form, "*h", 1, 2);
      case "rep":
        return this.substitution(form, "*p", 2, 1);
      case "qt-attr":
        return this.attribution(form);
      case "ds":
        return form.length === 3 && typeof form[1] === "string" && typeof form[2] === "string" && form[2][0] === '"'
          ? "Term"
          : this.fail(form, 'expected a kind and a string after ds, as in (ds currency "$5").');
    }
    const elements = form.map((_, at) => this.element(form, at));
    if (!elements.every((category) => category !== undefined)) return undefined;
    return combine(elements) ?? this.fail(form, explainList(elements));
  }

  private element(form: Ulf[], at: number): Category | undefined {
    this.path.push(at);
    const category = this.visit(form[at]);
    this.path.pop();
    return category;
  }

  private substitution(form: Ulf[], hole: Hole, fillerAt: number, bodyAt: number): Category | undefined {
    if (form.length !== 3) {
      return this.fail(form, `expected two operands after ${BINDERS[hole]}, but found ${form.length - 1}.`);
    }
    return this.body(form, bodyAt, hole, this.element(form, fillerAt));
  }

  private attribution(form: Ulf[]): Category | undefined {
    const category = this.body(form, 1, "*qt", "Term");
    if (form.length === 2 && category === "Tensed") return "SentOp";
    return category && this.fail(form, "expected one tensed sentence after qt-attr.");
  }

  private body(form: Ulf[], at: number, hole: Hole, filler: Category | undefined): Category | undefined {
    const outer = this.bindings[hole];
    const binding = { category: filler, used: false };
    this.bindings[hole] = binding;
    const category = this.element(form, at);
    this.bindings[hole] = outer;
    if (binding.used || !category) return category;
    return this.fail(form, `expected the hole ${hole} in operand ${at} of ${BINDERS[hole]}, but there is none.`);
  }
}
