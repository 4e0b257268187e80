import type { Quad, Store, Term } from "oxigraph";
import { toTriples } from "../corpus/rdf.js";
import { attributeNames, type Source } from "../corpus/sentence.js";
import { PurportError } from "../errors.js";
import type { Cell } from "../io/table.js";
import type { SparqlPlan } from "./sparql-plan.js";

export interface SparqlOptions {
  /** Ask once, of all the sentences together. By default each sentence is asked alone, as in decomp. */
  merged?: boolean;
}

export interface SparqlResult {
  /** `graph`, the sentence's id, unless they were merged; and then the query's variables. */
  columns: string[];
  /** IRIs are decomp's bare names. An unbound variable is `undefined`. */
  rows: AsyncGenerator<Cell[]>;
}

/** The engine runs in WebAssembly, which has 4 GB of memory. */
const MAX_MERGED_CHARACTERS = 600e6;

/** Runs SPARQL 1.1 over the triples that decomp would make. A faulty query throws before any sentence is read. */
export async function sparql(source: Source, query: string, { merged }: SparqlOptions = {}): Promise<SparqlResult> {
  const [oxigraph, { BASE, planSparql }] = await Promise.all([import("oxigraph"), import("./sparql-plan.js")]);
  const plan = planSparql(query, attributeNames(source.metadata));
  const style = { base: BASE, ending: " .\n", only: plan.only };
  const cell = (term?: Term) => term && toCell(term, BASE);

  // The store is freed by hand, since the garbage collector does not see the engine's memory.
  const newStore = () => new oxigraph.Store() as Store & { free(): void };
  const variables = columnsOf(newStore(), plan);
  const answer = (store: ReturnType<typeof newStore>): Cell[][] => {
    const result = store.query(plan.query, { base_iri: BASE });
    store.free();
    if (typeof result === "boolean") return [[result]];
    if (plan.form === "SELECT")
      return (result as Map<string, Term>[]).map((row) => variables.map((v) => cell(row.get(v))));
    return (result as Quad[]).map(({ subject, predicate, object }) => [subject, predicate, object].map(cell));
  };

  async function* rows(): AsyncGenerator<Cell[]> {
    let store = newStore();
    let loaded = 0;
    for await (const sentence of source.sentences) {
      const triples = toTriples(sentence, style);
      store.load(Buffer.from(triples), { format: "application/n-triples", lenient: true, no_transaction: true });
      if (merged) {
        loaded += triples.length;
        if (loaded <= MAX_MERGED_CHARACTERS) continue;
        throw new PurportError("There are too many triples to merge in memory. Ask of fewer sentences at a time.");
      }
      for (const row of answer(store)) yield [sentence.graphId, ...row];
      store = newStore();
    }
    if (merged) yield* answer(store);
  }

  const label = variables.includes("graph") ? "graph id" : "graph";
  return { columns: merged ? variables : [label, ...variables], rows: rows() };
}

/** Asking an empty store also shows whether the engine can run the query. */
function columnsOf(store: Store, { query, form }: SparqlPlan): string[] {
  try {
    if (form === "SELECT") return JSON.parse(store.query(query, { results_format: "json" }) as string).head.vars;
    store.query(query);
    return form === "ASK" ? ["answer"] : ["subject", "predicate", "object"];
  } catch (error) {
    throw new PurportError(`The query cannot be run: ${(error as Error).message.split("\n")[0]}. Correct it.`);
  }
}

function toCell(term: Term, base: string): Cell {
  const { value } = term;
  if (term.termType === "Literal") {
    const type = term.datatype.value;
    if (type.endsWith("#boolean")) return value === "true";
    return /#(integer|decimal|double|float)$/.test(type) ? Number(value) : value;
  }
  return value.startsWith(base) ? decodeURIComponent(value.slice(base.length)) : value;
}
