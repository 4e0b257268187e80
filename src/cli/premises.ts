// What `infer` reasons from: ULFs as they are given, or as the parser finds them in text.
import type { Sentence } from "../document.js";
import type { Analyzer } from "../pipeline/analyzer.js";
import { draftsOf, type Input } from "../pipeline/drafts.js";
import { formatUlf, UlfReader } from "../ulf/notation.js";
import { say } from "../ulf/say/index.js";
import type { AnalysisFlags } from "./analysis.js";
import { inputByName, type TextSource } from "./parse-input.js";

export interface Premise
  extends Pick<Sentence, "doc" | "text" | "ulfFlattened">,
    Partial<Pick<Sentence, "start" | "end">> {
  ulf: string;
}

/** After any comments, a bracket and soon an atom with a tag. */
const STARTS_AS_ULF = /^\s*(?:;[^\n]*\n\s*)*\(.{0,300}?[\w|}]\.(?:v|pro|n|d|a|x|yn|gr)(?:~\d+)?\|?[\s)]/is;

export class PremiseReader {
  /** Loaded only once there is text to parse. */
  private analyzer?: Analyzer;

  constructor(private readonly flags: Omit<AnalysisFlags, "ud">) {}

  /** Without `input`, a source is told to be ULF by its name or by how it starts. */
  async *read({ name, chunks }: TextSource, input?: Input | "ulf"): AsyncGenerator<Premise> {
    const { value: first = "" } = await chunks.next();
    const isUlf = input ? input === "ulf" : /\.ulf(\.gz)?$/i.test(name) || STARTS_AS_ULF.test(first.slice(0, 10_000));
    if (isUlf) {
      let text = first;
      for await (const chunk of chunks) text += chunk;
      for (const ulf of new UlfReader(text, name)) yield { doc: name, text: say(ulf), ulf: formatUlf(ulf) };
      return;
    }
    const { openAnalyzer } = await import("./analysis.js");
    this.analyzer ??= (await openAnalyzer({ ...this.flags, ud: "2" })).analyzer;
    const drafts = draftsOf(after(first, chunks), name, { input: (input as Input) ?? inputByName(name) });
    for await (const [, [{ sentence }]] of this.analyzer.stream(drafts, (draft) => [draft], {
      layers: ["ulf"],
      ud: 2,
    })) {
      const { doc, text, start, end, ulf, ulfFlattened } = sentence;
      yield { doc, text, start, end, ulf: ulf as string, ulfFlattened };
    }
  }
}

async function* after(first: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield first;
  yield* rest;
}

/** Runs of at most `size` premises of one document. What was read before a failure is still handed over. */
export async function* passages(premises: AsyncIterable<Premise>, size: number): AsyncGenerator<Premise[]> {
  const passage: Premise[] = [];
  try {
    for await (const premise of premises) {
      if (passage.length > 0 && passage[0].doc !== premise.doc) yield passage.splice(0);
      if (passage.push(premise) === size) yield passage.splice(0);
    }
  } finally {
    if (passage.length > 0) yield passage;
  }
}
