import { WriteStream } from "node:tty";
import { terminalView } from "../../pictures/terminal.js";
import { figuresOfText } from "../figures.js";
import type { Parsed } from "../format.js";

/** For people. On a terminal it has colour, and fills the window. */
export default async function* pretty(results: AsyncIterable<Parsed>, toTerminal = false): AsyncGenerator<string> {
  // Node's own test honours NO_COLOR and FORCE_COLOR, but a pipe lacks the method.
  const colour = (toTerminal || "FORCE_COLOR" in process.env) && WriteStream.prototype.hasColors(16);
  const options = { colour, width: (toTerminal && process.stdout.columns) || 80 };
  for await (const { sentence, claims = [] } of figuresOfText(results)) yield terminalView(sentence, claims, options);
}
