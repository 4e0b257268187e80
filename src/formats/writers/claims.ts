import type { Parsed } from "../format.js";
import claimsJson from "./claims-json.js";
import claimsTable from "./claims-table.js";

/** As with sentences: a table for a person at a terminal, and JSON Lines for a program. */
export default function claims(results: AsyncIterable<Parsed>, toTerminal?: boolean): AsyncIterable<string> {
  return toTerminal ? claimsTable(results) : claimsJson(results);
}
