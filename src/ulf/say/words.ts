// The last step: from a row of words and marks to a text.
import { articleFor } from "../../text/inflection.js";

export interface Word {
  text: string;
  /** `verbatim` is spelt as given; `open` and `close` are quotation marks and brackets; `start` asks for a capital. */
  role?: "article" | "verbatim" | "possessive" | "open" | "close" | "comma" | "start" | "stop";
}

export const COMMA: Word = { text: ",", role: "comma" };
export const START: Word = { text: "", role: "start" };
export const PERIOD: Word = { text: ".", role: "stop" };
export const QUESTION_MARK: Word = { text: "?", role: "stop" };

export const SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

const FUSED = /^(?:(?:some|any|every|no) (?:thing|body|where)|(?:some|any|every) one|can not)$/;
const CONTRACTED = new Map(Object.entries({ will: "won't", can: "can't", shall: "shan't", am: "aren't" }));
const CAPITALISED =
  /^(?:i|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|april|june|july|august|september|october|november|december)$/;

/** "Isn't", "won't". */
export function negated(auxiliary: string): string {
  return CONTRACTED.get(auxiliary) ?? `${auxiliary}n't`;
}

function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export function textOf(row: Word[]): string {
  const words = punctuated(row);
  const pieces: string[] = [];
  let previous: Word | undefined;
  let isAtStart = true;
  for (const [at, word] of words.entries()) {
    const { role } = word;
    isAtStart ||= role === "start" || (previous?.role === "stop" && role !== "close");
    if (role === "start") continue;
    const text = spelling(word, previous, role === "article" ? nextSpoken(words, at) : undefined);
    const isAttached =
      !previous ||
      previous.role === "open" ||
      /\p{L}-$/u.test(previous.text) ||
      role === "possessive" ||
      endsPhrase(word);
    if (!isAttached && !(previous && fuses(previous, word, words[at + 1]))) pieces.push(" ");
    pieces.push(role !== "verbatim" && (isAtStart || CAPITALISED.test(text)) ? capitalised(text) : text);
    previous = word;
    isAtStart &&= role === "open";
  }
  return pieces.join("");
}

/** Keeps the strongest of marks that meet, and puts commas and periods inside quotation marks. */
function punctuated(row: Word[]): Word[] {
  const words: Word[] = [];
  for (const word of row) {
    if (word.role !== "comma" && word.role !== "stop") {
      if (word.role === "close" && words.at(-1)?.role === "comma") words.pop();
      // An attribution at the end of a quotation leaves nothing to open again.
      if (word.role === "close" && words.at(-1)?.role === "open") words.pop();
      else words.push(word);
      continue;
    }
    let end = words.length;
    while (words[end - 1]?.role === "close" && words[end - 1].text !== ")") end--;
    const before = words[end - 1];
    if (!before || before.role === "start" || before.role === "open") continue;
    if (before.role === "stop" && (before.text !== "." || word.text === ".")) continue;
    const isReplaced = before.role === "comma" || before.role === "stop";
    if (isReplaced) words.splice(--end, 1);
    words.splice(word.text === "?" ? words.length : end, 0, word);
  }
  return words;
}

function endsPhrase(word: Word | undefined): boolean {
  return !word || word.role === "comma" || word.role === "stop" || word.role === "close";
}

function nextSpoken(words: Word[], at: number): Word | undefined {
  return words.slice(at + 1, at + 5).find(({ role }) => role !== "open" && role !== "start");
}

function spelling({ text, role }: Word, previous?: Word, next?: Word): string {
  if (role === "article") return next ? articleFor(next.text) : text;
  if (role === "possessive") return previous?.text.endsWith("s") ? text : "'s";
  // The period of "U.S." serves for the sentence too.
  return role === "stop" && text === "." && previous?.text.endsWith(".") ? "" : text;
}

function fuses(first: Word, second: Word, next: Word | undefined): boolean {
  return (
    !first.role &&
    !second.role &&
    FUSED.test(`${first.text} ${second.text}`) &&
    !(second.text === "one" && next?.text === "of")
  );
}
