import { namesFor } from "./attribute-names.js";
import type { GlossaryEntry } from "./glossary/entry.js";
import { ATTRIBUTES, TERMS } from "./glossary/semantics.js";
import { FEATURES, RELATIONS, TAGS, TREEBANK_TAGS } from "./glossary/syntax.js";
import { unknownName } from "./suggest.js";

export const GLOSSARY: readonly GlossaryEntry[] = [
  ...TERMS,
  ...ATTRIBUTES,
  ...RELATIONS,
  ...TAGS,
  ...TREEBANK_TAGS,
  ...FEATURES,
];

/** What a name means. An attribute may go by the end of its name, so there can be several answers. */
export function explain(name: string): GlossaryEntry[] {
  const names = ({ name, kind }: GlossaryEntry) => (kind === "attribute" ? namesFor(name) : [name]);
  // A feature may be given with its value, as in Tense=Past.
  const [wanted] = name.trim().split("=");
  const exact = GLOSSARY.filter((entry) => names(entry).includes(wanted));
  const loose = GLOSSARY.filter((entry) => names(entry).some((other) => other.toLowerCase() === wanted.toLowerCase()));
  if (loose.length === 0) throw unknownName("attribute, relation or tag", name, GLOSSARY.flatMap(names));
  return exact.length > 0 ? exact : loose;
}
