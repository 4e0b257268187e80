// A sentence's logical form, with the type and the words of every subform.
import type { Sentence } from "../document.js";
import { atomsOf, parseUlf, type Ulf } from "../ulf/notation.js";
import type { Category } from "../ulf/types/categories.js";
import { categoryOfUlf, checkUlf } from "../ulf/types/check.js";

export interface TypedForm {
  /** Set for an atom. A list has `elements`. */
  atom?: string;
  elements: TypedForm[];
  /** None for a macro's name, or where there is a type error at or below the form. */
  category?: Category;
  error?: string;
  words: number[];
}

export function typedUlf(text: string, atoms: Sentence["ulfAtoms"] = []): TypedForm {
  const ulf = parseUlf(text);
  const errors = new Map(checkUlf(ulf).map(({ path, message }) => [path.join(), message]));
  let atomCount = 0;
  // Alone, a hole counts as a term. One that stands for anything else is typed inside a copy of its macro.
  const visit = (form: Ulf, path: number[], bind?: (form: Ulf) => Ulf): TypedForm => {
    const category = (bind && categoryOfUlf(bind(form))) ?? categoryOfUlf(form);
    const error = errors.get(path.join());
    if (typeof form === "string") {
      return { atom: form, elements: [], category, error, words: atoms[atomCount++]?.words ?? [] };
    }
    const elements = form.map((element, at) => visit(element, [...path, at], binder(form, at, bind)));
    return { elements, category, error, words: [...new Set(elements.flatMap(({ words }) => words))] };
  };
  return visit(ulf, []);
}

type Binder = ((form: Ulf) => Ulf) | undefined;

function binder(list: Ulf[], at: number, outer: Binder): Binder {
  const fillerAt = list[0] === "sub" && at === 2 ? 1 : list[0] === "rep" && at === 1 ? 2 : 0;
  if (fillerAt === 0 || list.length !== 3) return outer;
  return categoryOfUlf(list[fillerAt]) === "Term" ? undefined : (body) => list.with(at, body);
}

/** Verbs and their phrases take the colour of predicates, and terms that of arguments. */
export function roleOfCategory(category: Category | undefined): "predicate" | "argument" | "" {
  if (/^(Term|Action|DummyIt)$/.test(category ?? "")) return "argument";
  return /Verb|Be$|Passive|^(Prog|Perf|Modal|Tensed)Phrase/.test(category ?? "") ? "predicate" : "";
}

/** Cuts a printed form so that its atoms have the odd places, and its brackets and spaces the even ones. */
export function splitAtAtoms(printed: string, form: Ulf): string[] {
  let done = 0;
  const pieces = atomsOf(form).flatMap((atom) => {
    const before = printed.slice(done, printed.indexOf(atom, done));
    done += before.length + atom.length;
    return [before, atom];
  });
  return [...pieces, printed.slice(done)];
}
