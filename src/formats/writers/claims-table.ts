import type { Claim, ClaimRole } from "../../claims/index.js";
import { printable } from "../../io/table.js";
import { cellOf, claimsBySentence } from "../claim-rows.js";
import type { Parsed } from "../format.js";

const STATUS_WIDTH = "  conditional  ".length;
const SHOWN: [ClaimRole, string][] = [
  ["actor", "who"],
  ["affected", "affected"],
  ["time", "when"],
  ["place", "where"],
];

/** For people: each sentence that has claims, and under it their statuses, wording and main roles. */
export default async function* claimsTable(results: AsyncIterable<Parsed>): AsyncGenerator<string> {
  const width = Math.max(process.stdout.columns || Infinity, 40);
  for await (const claims of claimsBySentence(results)) {
    if (claims.length === 0) continue;
    const rows = claims.flatMap((claim) => [
      ...wrap(`  ${claim.status}`.padEnd(STATUS_WIDTH), claim.text, width),
      ...wrap(" ".repeat(STATUS_WIDTH + 2), detailsOf(claim), width),
    ]);
    yield `${[...wrap("", claims[0].sentence.text, width), ...rows].join("\n")}\n\n`;
  }
}

function detailsOf(claim: Claim): string {
  const roles = SHOWN.flatMap(([role, label]) => (cellOf(claim, role) ? [`${label}: ${cellOf(claim, role)}`] : []));
  return [...roles, ...(claim.unresolvedPronoun ? ["unresolved pronoun"] : [])].join(" | ");
}

/** Lines of at most `width`, broken at spaces: the first after `lead`, and the others indented as far. */
function wrap(lead: string, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of printable(text).match(/\S+/g) ?? []) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < width) lines[last] += ` ${word}`;
    else lines.push((last < 0 ? lead : " ".repeat(lead.length)) + word);
  }
  return lines;
}
