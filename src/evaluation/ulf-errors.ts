import { atomsOf, parseAtom, type Ulf } from "../ulf/notation.js";

const OPERATOR_KINDS = {
  "tense, aspect or voice": /^(pres|past|cf|perf|prog|pasv)$/,
  "gap or macro": /^(\*.*|sub|rep|qt-attr|n\+.*|np\+preds|set-of|multi-sent|ds)$/,
  "type shifter or reifier": /^(mod-.|adv-.|[nf]quan|k[ae]?|to|that|tht|whether|ans-to|=)$/,
} as const;

export const ERROR_KINDS = [
  "tag",
  "stem",
  "missing or extra word",
  ...(Object.keys(OPERATOR_KINDS) as (keyof typeof OPERATOR_KINDS)[]),
  "other operator",
  "brackets",
] as const;
export type ErrorKind = (typeof ERROR_KINDS)[number];

/** The ways in which a prediction differs from gold. `brackets` is about how the words that both have are grouped. */
export function errorKinds(gold: Ulf, predicted: Ulf): Set<ErrorKind> {
  const kinds = new Set<ErrorKind>();
  const [missing, extra] = [without(atomsOf(gold), atomsOf(predicted)), without(atomsOf(predicted), atomsOf(gold))];
  for (const atom of [...missing, ...extra].filter((atom) => !isWord(atom))) {
    const kind = Object.entries(OPERATOR_KINDS).find(([, operators]) => operators.test(atom))?.[0];
    kinds.add((kind as ErrorKind) ?? "other operator");
  }
  let [wanted, given] = [missing, extra].map((atoms) => atoms.filter(isWord).map(parseAtom));
  for (const [kind, shared] of [["tag", "stem"] as const, ["stem", "tag"] as const]) {
    const partnerless = wanted.filter((atom) => {
      const partner = given.find((other) => other[shared].toLowerCase() === atom[shared].toLowerCase());
      given = given.filter((other) => other !== partner);
      return !partner;
    });
    if (partnerless.length < wanted.length) kinds.add(kind);
    wanted = partnerless;
  }
  if (wanted.length + given.length > 0) kinds.add("missing or extra word");
  if (groupings(gold, predicted) !== groupings(predicted, gold)) kinds.add("brackets");
  return kinds;
}

function isWord(atom: string): boolean {
  const { kind, tag, stem } = parseAtom(atom);
  return kind !== "symbol" || tag !== "" || /\d/.test(stem);
}

function without(atoms: string[], others: string[]): string[] {
  const left = [...others];
  return atoms.filter((atom) => !left.includes(atom) || !left.splice(left.indexOf(atom), 1));
}

/** The brackets of `ulf` over the stems that the other has as often. */
function groupings(ulf: Ulf, other: Ulf): string {
  const stemOf = (atom: string): string => parseAtom(atom).stem.toLowerCase();
  const [own, others] = [ulf, other].map((form) => atomsOf(form).filter(isWord).map(stemOf));
  const unshared = new Set([...without(own, others), ...without(others, own)]);
  const visit = (form: Ulf): string => {
    if (typeof form === "string") return isWord(form) && !unshared.has(stemOf(form)) ? stemOf(form) : "";
    const elements = form.map(visit).filter(Boolean);
    return elements.length > 1 ? `(${elements.join(" ")})` : elements.join("");
  };
  return visit(ulf);
}
