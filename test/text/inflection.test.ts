import { describe, expect, it } from "vitest";
import * as inflection from "../../src/text/inflection.js";

const rows = (table) => table.split(",").map((row) => row.trim().split(" "));

describe("verbs", () => {
  it.each(
    rows(`walk walks walked walked walking, try tries tried tried trying, play plays played played playing,
      stop stops stopped stopped stopping, visit visits visited visited visiting, prefer prefers preferred preferred preferring,
      render renders rendered rendered rendering, fix fixes fixed fixed fixing, panic panics panicked panicked panicking,
      die dies died died dying, agree agrees agreed agreed agreeing, undo undoes undid undone undoing,
      upset upsets upset upset upsetting, become becomes became become becoming, behave behaves behaved behaved behaving,
      begin begins began begun beginning, found founds founded founded founding, show shows showed shown showing,
      strip strips stripped stripped stripping, quit quits quit quit quitting, edit edits edited edited editing,
      forget forgets forgot forgotten forgetting, open opens opened opened opening, repeat repeats repeated repeated repeating`),
  )("%s", (verb, ...forms) => {
    const { thirdPersonOf, pastOf, participleOf, gerundOf } = inflection;
    expect([thirdPersonOf, pastOf, participleOf, gerundOf].map((inflect) => inflect(verb))).toEqual(forms);
  });
});

it.each(
  rows(`city cities, box boxes, photo photos, hero heroes, shelf shelves, roof roofs, fireman firemen, human humans,
    sheep sheep, analysis analyses, people people, bus buses, grandchild grandchildren, stomach stomachs`),
)("the plural of %s is %s", (noun, plural) => expect(inflection.pluralOf(noun)).toBe(plural));

it.each(rows("easy easily, gentle gently, full fully, basic basically, true truly, fast fast, good well, shy shyly"))(
  "the adverb of %s is %s",
  (adjective, adverb) => expect(inflection.adverbOf(adjective)).toBe(adverb),
);

it.each(rows("big biggest, happy happiest, large largest, good best, careful, tired"))(
  "the superlative of %s",
  (...[adjective, superlative]) => expect(inflection.degreeOf(adjective, "est")).toBe(superlative),
);

it.each(
  rows(`an hour, a house, a user, an umbrella, an unimportant, a unit, a one-off, an FBI, a NASA, a UN, an 18th,
    a 180, an 11, an x-ray, an école`),
)("%s %s", (article, word) => expect(inflection.articleFor(word)).toBe(article));
