// The type checker works down from a filler to its hole. A chart works up, so here a form with an open hole has one
// category for each thing that might fill it. Equal types are one object, and what they combine to is remembered.

import { tagOf, type Ulf, withWords } from "../notation.js";
import { type Category, categoryOf } from "../types/categories.js";
import { categoryTest, combine } from "../types/grammar.js";
import { childOf, slotCount } from "./labels.js";

const FILLERS: (Category | undefined)[] = [
  "Term",
  "Action",
  "QuotedSentence",
  "QuotedPhrase",
  "Question",
  "AdvA",
  "SentOp",
  "Adjective",
  "PrepPhrase",
  "Identity",
  "Arg",
  "Tensed",
  "Relative",
];

/** Atoms that the checker reads by their spelling and not by a category. */
const SPECIAL = new Set(["sub", "rep", "qt-attr", "ds"]);

export interface ChartType {
  /** One, or one for each of FILLERS. */
  categories: (Category | undefined)[];
  /** `*h`, `*p` or `*qt`, if one is open. Two kinds at once are rare, and count as ill typed. */
  hole: string;
  /** Whether a `.rel` is waiting for its clause. */
  relative: boolean;
  /** For an atom of no category: itself, `string`, or `word`. */
  special: string;
}

/** The types of a span's children so far, as a node of a trie. */
export class TypeSequence {
  longer?: Map<ChartType, TypeSequence>;
  closed?: Map<Ulf, ChartType | undefined>;

  constructor(
    private readonly earlier?: TypeSequence,
    private readonly last?: ChartType,
  ) {}

  types(): ChartType[] {
    const types = this.earlier?.types() ?? [];
    if (this.last) types.push(this.last);
    return types;
  }
}

type Template = (children: ChartType[]) => ChartType | undefined;

const isWhole = categoryTest("Sentence | QuotedPhrase");
const MOST_REMEMBERED = 30_000;

export class Typing {
  readonly #types = new Map<string, ChartType>();
  readonly #templates = new WeakMap<Ulf[], Template>();
  #empty = new TypeSequence();
  #sequences = 0;

  /** The sequence that all others grow from. Asking for it between sentences keeps the memory bounded. */
  start(): TypeSequence {
    if (this.#sequences > MOST_REMEMBERED) [this.#empty, this.#sequences] = [new TypeSequence(), 0];
    return this.#empty;
  }

  extend(sequence: TypeSequence, type: ChartType): TypeSequence {
    sequence.longer ??= new Map();
    let longer = sequence.longer.get(type);
    if (!longer) {
      longer = new TypeSequence(sequence, type);
      sequence.longer.set(type, longer);
      this.#sequences++;
    }
    return longer;
  }

  /** The type of a span with these children and this label, or nothing if it is ill typed. */
  close(children: TypeSequence, label: Ulf): ChartType | undefined {
    children.closed ??= new Map();
    const known = children.closed.get(label);
    if (known || children.closed.has(label)) return known;
    const type = this.typeOf(label, children.types());
    children.closed.set(label, type);
    return type;
  }

  /** `children` fill the slots, if the form is a span's label. */
  typeOf(form: Ulf, children?: ChartType[]): ChartType | undefined {
    if (typeof form === "string") return this.#atom(withWords(form, []));
    let template = this.#templates.get(form);
    if (!template) {
      template = this.#compile(form, children ? slotCount(form) : 0);
      this.#templates.set(form, template);
    }
    return template(children ?? []);
  }

  /** Works out once all that does not depend on the children. */
  #compile(form: Ulf[], slots: number): Template {
    const parts = form.map((element): number | Template => {
      if (typeof element !== "string") return this.#compile(element, slots);
      const child = slots && childOf(element);
      if (child) return child;
      const type = this.typeOf(element);
      return () => type;
    });
    const template: Template = (children) => {
      const elements: ChartType[] = [];
      for (const part of parts) {
        if (typeof part === "number") {
          for (let at = part - 1; at < (part === slots ? children.length : part); at++) elements.push(children[at]);
          continue;
        }
        const type = part(children);
        if (!type) return undefined;
        elements.push(type);
      }
      return this.#list(elements);
    };
    if (slots && slotCount(form) > 0) return template;
    const type = template([]);
    return () => type;
  }

  /** Whether a form of this type can stand as a sentence's ULF. */
  isSentence({ categories, hole, relative }: ChartType): boolean {
    return !hole && !relative && isWhole(categories[0]);
  }

  #atom(atom: string): ChartType | undefined {
    if (atom === "*h" || atom === "*p") return this.#type(FILLERS, atom, false);
    if (atom === "*qt") return this.#type(["Term"], atom, false);
    const category = categoryOf(atom);
    if (category) return this.#type([category], "", tagOf(atom) === "rel");
    return this.#type([undefined], "", false, SPECIAL.has(atom) ? atom : atom[0] === '"' ? "string" : "word");
  }

  #list(elements: ChartType[]): ChartType | undefined {
    const [{ special }, second, third] = elements;
    const relative = elements.some((type) => type.relative);
    if (special === "sub" && elements.length === 3) return this.#substitution("*h", second, third, relative);
    if (special === "rep" && elements.length === 3) return this.#substitution("*p", third, second, relative);
    if (special === "ds") return third?.special === "string" ? this.#type(["Term"], "", false) : undefined;
    if (special === "qt-attr") {
      const attributes = elements.length === 2 && second.hole === "*qt" && second.categories[0] === "Tensed";
      return attributes ? this.#type(["SentOp"], "", false) : undefined;
    }
    const hole = elements.find((type) => type.hole)?.hole ?? "";
    if (elements.length < 2 || elements.some((type) => type.hole && type.hole !== hole)) return undefined;
    const categories: ChartType["categories"] = [];
    for (let at = 0; at < (elements.some((type) => type.categories.length > 1) ? FILLERS.length : 1); at++) {
      const filled = elements.map(({ categories }) => categories[categories.length > 1 ? at : 0]);
      categories.push(filled.includes(undefined) ? undefined : combine(filled as Category[]));
    }
    return this.#phrase(categories, hole, relative);
  }

  #substitution(hole: string, filler: ChartType, body: ChartType, relative: boolean): ChartType | undefined {
    if (body.hole !== hole) return undefined;
    const categories = filler.categories.map((category) => body.categories[FILLERS.indexOf(category)]);
    return this.#phrase(categories, filler.hole, relative);
  }

  /** A tensed clause takes up the relative pronouns in it. */
  #phrase(categories: ChartType["categories"], hole: string, relative: boolean): ChartType | undefined {
    if (!categories.some(Boolean)) return undefined;
    if (!relative || !categories.includes("Tensed")) return this.#type(categories, hole, relative);
    const clauses = categories.map((category) => (category === "Tensed" ? "Relative" : undefined));
    return this.#type(clauses, hole, false);
  }

  #type(categories: ChartType["categories"], hole: string, relative: boolean, special = ""): ChartType {
    const key = `${categories} ${hole} ${relative} ${special}`;
    if (!this.#types.has(key)) this.#types.set(key, { categories, hole, relative, special });
    return this.#types.get(key) as ChartType;
  }
}
