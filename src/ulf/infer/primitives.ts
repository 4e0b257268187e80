// The predicates and functions that inference rules can call. docs/infer.md lists them.
import type { Ulf } from "../notation.js";
import type { OutputFunction } from "../tt/index.js";
import { keyOf } from "./key.js";
import { negated, negative, positive } from "./negation.js";
import {
  contains,
  extended,
  filled,
  headNoun,
  isClause,
  isHeaded,
  isList,
  isModifier,
  isName,
  isPlural,
  isVp,
  plural,
  singular,
  stem,
  tag,
} from "./shapes.js";
import { isDetermined, isOwnPhrase, isPhrase, type Tables } from "./tables.js";

/** What a function gives when it has no answer. A result that holds it is dropped. */
export const NOTHING = "#nothing";

const INDEFINITES = new Map<Ulf, Ulf>(
  Object.entries({
    "who.pro": "someone.pro",
    "whom.pro": "someone.pro",
    "what.pro": "something.pro",
    "which.pro": "something.pro",
    "what.d": "some.d",
    "which.d": "some.d",
    "whose.d": ["someone.pro", "'s"],
  }),
);

const OWNERS = new Map<Ulf, string>(
  Object.entries({
    "my.d": "i.pro",
    "your.d": "you.pro",
    "his.d": "he.pro",
    "her.d": "she.pro",
    "its.d": "it.pro",
    "our.d": "we.pro",
    "their.d": "they.pro",
  }),
);

const CIRCUMSTANCES = new Set(["when", "why", "how", "how_come"]);

export function patternPredicates(tables: Tables): Record<string, (item: Ulf) => boolean> {
  const holds = (table: string) => (item: Ulf) => contains(item, (part) => tables.has(table, part), isPhrase);
  const isWh = holds("WH");
  return {
    clause: isClause,
    vp: isVp,
    name: isName,
    plural: isPlural,
    modifier: isModifier,
    term: (item) => isDetermined(item) || isName(item) || tag(item) === "pro",
    referential: (item) => tables.isReferential(item),
    numeral: (item) => tables.isNumeral(item),
    upward: (item) => tables.effectOf(item) > 0 && !isWh(item),
    wh: isWh,
    asks: (item) => tables.asks(item),
    negative: holds("NOT-UPWARD"),
    "free-choice": holds("FREE-CHOICE"),
    specific: holds("SPECIFIC"),
    unreal: (item) => contains(item, (part) => tables.has("UNREAL", part)),
  };
}

export function templateFunctions(tables: Tables): Record<string, OutputFunction> {
  const indefinite = (form: Ulf): Ulf => {
    if (!isList(form)) return INDEFINITES.get(form) ?? (tables.has("WH", form) ? NOTHING : form);
    if (/^nquan,how\.mod-a,(?:many|much)\.a$/.test(String(form))) return "some.d";
    return isOwnPhrase(form) ? form.map(indefinite) : form;
  };
  const headIn = (table: Ulf, noun: Ulf) => tables.has(table as string, headNoun(noun).replace("-of.", "."));
  return {
    negate: (sentence) => negated(sentence, tables) ?? NOTHING,
    any: negative,
    some: (form) => positive(form, tables),
    singular,
    plural,
    fill: filled,
    answer: (question) => {
      if (isClause(question)) return question.map(indefinite);
      const [, filler, body] = question;
      const word = typeof filler === "string" ? stem(filler) : "";
      if (word === "where") return filled("somewhere.adv-e", body);
      return CIRCUMSTANCES.has(word) ? withoutHole(body) : filled(indefinite(filler), body);
    },
    with: (vp, ...extras) => extended(vp as Ulf[], extras),
    same: (a, b, result) => (keyOf(singular(a)) === keyOf(singular(b)) ? result : NOTHING),
    owner: (determiner) => OWNERS.get(determiner) ?? NOTHING,
    cleft: (vp) => {
      const relative = vp.at(-1) as Ulf[];
      const pronoun = relative[1] === "who.rel" || relative[1] === "whom.rel" ? "someone.pro" : "something.pro";
      if (tag(relative[1]) !== "rel") return NOTHING;
      if (isClause(relative)) return relative.with(1, pronoun);
      return isHeaded(vp[1], "=") ? filled(pronoun, relative[2]) : withoutHole(relative[2]);
    },
    "one-of": (noun, several = "k") => {
      const head = stem(headNoun(noun)).replace(/-of$/, "");
      const plain = withHeadNoun(noun, `${head}.n`);
      return [isPlural(noun) || tables.has("MASS", head) ? several : "a.d", plain];
    },
    "if-head": (table, noun, result) => (headIn(table, noun) ? result : NOTHING),
    "unless-head": (table, noun, result) => (headIn(table, noun) ? NOTHING : result),
  };
}

/** The body of a `sub` with its hole closed up, if the hole is a modifier that its verb can do without. */
function withoutHole(body: Ulf): Ulf {
  if (!isList(body)) return body === "*h" ? NOTHING : body;
  if (body[0] === "sub") return body;
  const kept = isVp(body) ? body.filter((part) => part !== "*h") : body;
  return kept.length === 1 && kept[0] === "be.v" ? NOTHING : kept.map(withoutHole);
}

/** A noun phrase round another noun. A relational noun loses its place for the owner. */
function withHeadNoun(noun: Ulf, head: string): Ulf {
  if (!isList(noun) || noun[1] === "*s") return isList(noun) && isHeaded(noun[0], "plur") ? ["plur", head] : head;
  const at = noun[0] === "plur" || noun[0] === "n+preds" || isHeaded(noun[0], "mod-n") ? 1 : 0;
  return noun.with(at, withHeadNoun(noun[at], head));
}
