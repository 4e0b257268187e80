import claimsJson from "./claims-json.js";
import claimsTable from "./claims-table.js";

/** As with sentences: a table for a person at a terminal, and JSON Lines for a program. */
export default process.stdout.isTTY ? claimsTable : claimsJson;
