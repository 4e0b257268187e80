import { InvalidArgumentError, Option } from "commander";

export function dataOption(): Option {
  return new Option("--data <dir>", "folder that holds the corpora").env("PURPORT_DATA");
}

export function encodingOption(): Option {
  return new Option("--encoding <name>", "encoding of the input").default("utf-8");
}

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(value);
}
