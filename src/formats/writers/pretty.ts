import { WriteStream } from "node:tty";
import { terminalView } from "../../pictures/terminal.js";
import { figuresOfText } from "../figures.js";
import type { Parsed } from "../format.js";

/** For people. On a terminal it has colour, and fills the window. */
export default async function* pretty(results: AsyncIterable<Parsed>): AsyncGenerator<string> {
  const { stdout } = process;
  const options = { colour: showsColour(stdout), width: stdout.columns || 80 };
  for await (const { sentence, claims = [] } of figuresOfText(results)) yield terminalView(sentence, claims, options);
}

/** Node's own test honours NO_COLOR and FORCE_COLOR, but a pipe lacks it. */
function showsColour(stream: NodeJS.WriteStream): boolean {
  return Boolean(stream.isTTY || process.env.FORCE_COLOR) && WriteStream.prototype.hasColors.call(stream, 16);
}
