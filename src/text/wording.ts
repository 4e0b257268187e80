// Whether two sentences have the same words, once case, contractions and punctuation are set aside.

const SPELT_OUT: [RegExp, string][] = [
  [/[‘’]/g, "'"],
  [/\b(?:can ?not|ca ?n ?'t)\b/g, "can not"],
  [/\bwo ?n ?'t\b/g, "will not"],
  [/\bsha ?n ?'t\b/g, "shall not"],
  [/ ?n ?'t\b/g, " not"],
  [/ ?'m\b/g, " am"],
  [/ ?'re\b/g, " are"],
  [/ ?'ve\b/g, " have"],
  [/ ?'ll\b/g, " will"],
];

/** The contractions that can stand for more than one word. */
const READINGS = new Map([
  ["'s", ["is", "has", "does", "us"]],
  ["'d", ["would", "had", "did"]],
]);

export function plainWords(sentence: string): string[] {
  const text = SPELT_OUT.reduce((text, [short, long]) => text.replace(short, long), sentence.toLowerCase());
  return text.match(/'[sd]\b|[\p{L}\p{N}]+/gu) ?? [];
}

export function hasSameWords(one: string, other: string): boolean {
  const [left, right] = [plainWords(one), plainWords(other)];
  const matches = (word: string, at: number) =>
    word === right[at] || READINGS.get(word)?.includes(right[at]) || READINGS.get(right[at])?.includes(word);
  return left.length === right.length && left.every(matches);
}
