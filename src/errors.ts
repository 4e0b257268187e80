/** A fault that the user can put right. Its message is one line: where, what is wrong, and what to do. */
export class PurportError extends Error {
  override name = "PurportError";
}

/** A fault at a known line of a file, or of standard input. */
export class InputError extends PurportError {
  override name = "InputError";

  constructor(
    readonly source: string,
    readonly line: number,
    readonly problem: string,
  ) {
    super(`${source}:${line}: ${problem}`);
  }
}
