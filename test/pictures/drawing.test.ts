import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { treeConverter } from "../../src/corpus/treebank.js";
import { drawCounts } from "../../src/pictures/bars.js";
import { MAX_SVG_SENTENCES, toHtml, toSvg } from "../../src/pictures/files.js";
import { drawLayer } from "../../src/pictures/layers.js";
import { markup } from "../../src/pictures/markup.js";
import { terminalView } from "../../src/pictures/terminal.js";
import { toConlluSentence } from "../../src/syntax/conllu.js";
import { all } from "../query/sentences.js";
import { anyTree } from "../uds/trees.js";
import { LEASE, MARKED_UP, withUlf } from "./sentences.js";

const textsIn = (svg) => Array.from(svg.matchAll(/<text[^>]*>(.*?)<\/text>/g), ([, text]) => text);
const drawn = (name, sentence, more = {}) => drawLayer(name, { sentence, ...more }).body.text;
const file = async (pieces) => (await all(pieces)).join("");
const DENIAL = [{ status: "denied", negated: true, reportedBy: [], predicate: { head: 4 } }];

function guessing() {
  const sentence = structuredClone(LEASE);
  sentence.tokens[0].confidence = 0.97;
  sentence.tokens[4].confidence = 0.31;
  sentence.uds.edges[1].confidence = 0.4;
  return sentence;
}

describe("pictures", () => {
  test("arcs have each word, its tag and its relation", () => {
    expect(textsIn(drawn("syntax", LEASE)).join(" ")).toBe(
      "Ann PROPN nsubj did AUX aux not PART advmod sign VERB root it PRON obj",
    );
  });

  test("the graph has the telling attributes, and says what is denied", () => {
    expect(textsIn(drawn("uds", LEASE, { claims: DENIAL })).join(" | ")).toBe(
      "pred-4 | did not sign | denied | factual | -1.2 | dynamic | +0.8 | arg-1 | Ann | particular | +1.5 | volition | +1.1 | arg-5 | it",
    );
  });

  test("the graph shows an attribute that was asked for", () => {
    const shows = (name) => name.endsWith("hypothetical");
    expect(textsIn(drawn("uds", LEASE, { shows }))).toContain("hypothetical");
  });

  test("the logical form has a type over each list", () => {
    expect(textsIn(drawn("ulf", LEASE)).join(", ")).toBe(
      "sentence, | Ann|, tensed phrase, tensed aux, past, do.aux-s, not, verb phrase, sign.v, it.pro",
    );
  });

  test("a type error is marked where it is", () => {
    expect(textsIn(drawn("ulf", withUlf(LEASE, "(| Ann| (the.d (past sign.v)))", [])))).toContain("type error");
  });

  test("confidences are told, and guesses are marked", () => {
    const arcs = drawn("syntax", guessing());
    expect(arcs.match(/Confidence: \d+%/g)).toEqual(["Confidence: 97%", "Confidence: 31%"]);
    expect(arcs.match(/unsure" data-words="[^"]*"/g)).toEqual(['unsure" data-words="4 5"']);
    expect(drawn("uds", guessing()).match(/unsure" data-words="[^"]*"/g)).toEqual(['unsure" data-words="4 5"']);
  });

  test("for any tree, boxes stay inside the picture and apart", () => {
    const check = (words, name, narrow) => {
      const sentence = treeConverter("a")("", toConlluSentence(words));
      const { width, height, body } = drawLayer(name, { sentence, narrow });
      expect(body.text).not.toMatch(/NaN|Infinity/);
      const found = body.text.matchAll(/class="(?:box|roles)[^"]*" x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)"/g);
      const boxes = Array.from(found, (match) => match.slice(1).map(Number));
      const outside = boxes.filter(([x, y, w, h]) => x < -1 || y < -1 || x + w > width + 1 || y + h > height + 1);
      const covered = boxes.filter(([x, y, w, h], at) =>
        boxes.slice(0, at).some(([X, Y, W, H]) => x < X + W && X < x + w && y < Y + H && Y < y + h),
      );
      expect([outside, covered]).toEqual([[], []]);
    };
    fc.assert(fc.property(anyTree, fc.constantFrom("syntax", "uds"), fc.boolean(), check), { seed: 1, numRuns: 200 });
  });

  test("ranges make a histogram, and other values bars", () => {
    const groups = (...keys) => keys.map((key, at) => ({ key: [key], count: 1000 + at }));
    expect(textsIn(drawCounts(groups("[-1, 0)", "[0, 1)", undefined), ["factual"]).body.text).join(" ")).toBe(
      "1,000 1,001 -1 0 1 factual (1,002 more have no value)",
    );
    expect(textsIn(drawCounts(groups("say", undefined), ["lemma"]).body.text).join(" ")).toBe(
      "lemma say 1,000 (none) 1,001",
    );
  });
});

describe("files", () => {
  test("markup escapes text, and replaces what XML cannot hold", () => {
    expect(markup`<b>${`<&"'>\x1b\ud800😀é`}</b>`.text).toBe("<b>&lt;&amp;&quot;&#39;&gt;\ufffd\ufffd😀é</b>");
  });

  test.each([toSvg, toHtml])("%o keeps text as text", async (write) => {
    const text = await file(write([{ sentence: MARKED_UP, label: MARKED_UP.doc }]));
    expect(text).toContain("&lt;img");
    expect(text).not.toContain("<img");
  });

  test("an SVG refuses too many sentences, and a layer that is missing", async () => {
    const many = Array(MAX_SVG_SENTENCES + 1).fill({ sentence: LEASE });
    await expect(file(toSvg(many, "syntax"))).rejects.toThrow("at most 200 sentences");
    await expect(file(toSvg([{ sentence: { ...LEASE, ulf: undefined } }], "ulf"))).rejects.toThrow("no ulf layer");
  });
});

describe("the terminal's view", () => {
  const PLAIN = { colour: false, width: 80 };

  test("has every layer in plain words", () => {
    expect(terminalView(guessing(), DENIAL, PLAIN)).toBe(`Ann did not sign it

  Syntax (each word under the one it depends on)
  sign    main word         root    VERB
  ├─ Ann  subject           nsubj   PROPN
  ├─ did  auxiliary         aux     AUX    do
  ├─ not  adverb            advmod  PART
  └─ it   object (a guess)  obj     PRON

  Meaning (a score of +1 is a clear yes, and -1 a clear no)
  did not sign: did not happen or hold
  │  factual -1.2, dynamic +0.8
  ├─ Ann
  │    particular +1.5, by choice +1.1
  └─ it (a guess)

  Logical form (ULF)
  (| Ann| ((past do.aux-s) not (sign.v it.pro)))

`);
  });

  test("colours a denial red", () => {
    expect(terminalView(LEASE, DENIAL, { ...PLAIN, colour: true })).toContain("\x1b[31mdid not happen or hold\x1b[0m");
  });

  test("lets no control character through", () => {
    expect(terminalView(MARKED_UP, [], PLAIN)).not.toContain("\x1b");
  });
});
