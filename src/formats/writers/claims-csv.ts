import type { Claim, ClaimRole, Phrase } from "../../claims/index.js";
import { type Cell, csvLine } from "../../io/table.js";
import { cellOf, claimsBySentence } from "../claim-rows.js";
import type { Parsed } from "../format.js";

const ROLES: ClaimRole[] = ["actor", "affected", "subject", "recipient", "content", "time", "place", "other"];

/** A spreadsheet would take `4-9` or `4:9` for a date or a time. */
const range = ({ start, end }: Phrase) => `${start}..${end}`;

const COLUMNS: Record<string, (claim: Claim) => Cell> = {
  doc: ({ doc }) => doc,
  status: ({ status }) => status,
  negated: ({ negated }) => negated,
  reported_by: ({ reportedBy }) => reportedBy.map(({ text }) => text).join(" > "),
  claim: ({ text }) => text,
  predicate: ({ predicate }) => predicate.text,
  lemma: ({ predicate }) => predicate.lemma,
  ...Object.fromEntries(ROLES.map((role) => [role, (claim: Claim) => cellOf(claim, role)])),
  unresolved_pronoun: ({ unresolvedPronoun }) => unresolvedPronoun,
  offsets: ({ predicate, arguments: all }) =>
    [`predicate ${range(predicate)}`, ...all.map((argument) => `${argument.role} ${range(argument)}`)].join("; "),
  sentence: ({ sentence }) => sentence.text,
  sentence_start: ({ sentence }) => sentence.start,
  sentence_end: ({ sentence }) => sentence.end,
};

/** CSV, a claim a row. The header waits for the first sentence, so that a refused run writes nothing. */
export default async function* claimsCsv(results: AsyncIterable<Parsed>): AsyncGenerator<string> {
  const cells = Object.values(COLUMNS);
  let header = csvLine(Object.keys(COLUMNS));
  for await (const claims of claimsBySentence(results)) {
    yield header + claims.map((claim) => csvLine(cells.map((cell) => cell(claim)))).join("");
    header = "";
  }
  yield header;
}
