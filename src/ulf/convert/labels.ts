/** A treebank label taken apart: `NP-SBJ-1` has the base NP, the function SBJ and the index 1. */
export interface Label {
  base: string;
  functions: string[];
  index: string | undefined;
}

const parsedLabels = new Map<string, Label>();
const MAX_PARSED_LABELS = 10_000;

export function parseLabel(text: string): Label {
  const known = parsedLabels.get(text);
  if (known) return known;
  const [base, ...parts] = text.replace(/=\d+/g, "").split("-");
  const label = { base, functions: parts, index: parts.find((part) => /^\d+$/.test(part)) };
  if (parsedLabels.size < MAX_PARSED_LABELS) parsedLabels.set(text, label);
  return label;
}

/** For each kind of phrase, the function tags that the rules use, most telling first, and what each is called there. */
const FUNCTIONS = new Map(
  Object.entries({
    NP: "SBJ PRD VOC TMP ADV MNR:ADV LOC:ADV DIR:ADV EXT:ADV PRP:ADV",
    PP: "PRD CLR DTV:CLR PUT:CLR TMP LOC DIR MNR PRP:MNR BNF:MNR EXT:MNR",
    ADVP: "PRD TMP LOC MNR DIR:MNR CLR:MNR",
    ADJP: "ADV",
    UCP: "PRD ADV TMP:ADV LOC:ADV MNR:ADV PRP:ADV",
    S: "IMP CLF PRP ADV MNR:ADV TMP:ADV CLR",
    SBAR: "ADV TMP:ADV PRP:ADV MNR:ADV LOC:ADV",
  }).map(([base, tags]) => [base, tags.split(" ").map((tag) => [tag.slice(0, 3), `${base}-${tag.slice(-3)}`])]),
);
const PLAIN_PHRASES = new Set("VP SQ SINV SBARQ FRAG NML QP PRN PRT INTJ CONJP EDITED LST REF AUX".split(" "));
const SYNONYMS = new Map(Object.entries({ NX: "NML", RRC: "S", NAC: "FRAG" }));

/** The label that the rules know a phrase by. A kind that they do not know is a fragment. */
export function labelFor({ base, functions }: Label): string {
  const known = FUNCTIONS.get(base);
  if (known) return (functions.length > 0 && known.find(([tag]) => functions.includes(tag))?.[1]) || base;
  return PLAIN_PHRASES.has(base) ? base : (SYNONYMS.get(base) ?? "FRAG");
}
