// A lemma is predicted as a rule that makes it from the word: a casing, an ending to take off and one to put on,
// with tabs between. "lower\ties\ty" makes "city" of "Cities".

const CASINGS: Record<string, (word: string) => string> = {
  lower: (word) => word.toLowerCase(),
  keep: (word) => word,
  title: (word) => word.slice(0, 1).toUpperCase() + word.slice(1).toLowerCase(),
  upper: (word) => word.toUpperCase(),
};

/** The rule that makes `lemma` of `word` and changes the least. */
export function lemmaRule(word: string, lemma: string): string {
  const rules = Object.entries(CASINGS).map(([casing, recase]) => {
    const cased = recase(word);
    let shared = 0;
    while (shared < cased.length && cased[shared] === lemma[shared]) shared++;
    return { shared, rule: `${casing}\t${cased.slice(shared)}\t${lemma.slice(shared)}` };
  });
  return rules.reduce((best, each) => (each.shared > best.shared ? each : best)).rule;
}

/** A function that gives a word's lemma by this rule, or "" where the rule does not fit the word. */
export function lemmatizer(rule: string): (word: string) => string {
  const [casing, removed, added] = rule.split("\t");
  return (word) => {
    const cased = CASINGS[casing](word);
    return cased.endsWith(removed) ? cased.slice(0, cased.length - removed.length) + added : "";
  };
}
