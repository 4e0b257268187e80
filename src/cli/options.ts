import { InvalidArgumentError, Option } from "commander";
import { DEVICES } from "../nn/device.js";
import { DEFAULT_THREADS } from "../threads.js";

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

/** Gathers the values of an option that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function threadsOption(): Option {
  return new Option("--threads <n>", "how many cores to use").argParser(positiveInteger).default(DEFAULT_THREADS);
}

export function deviceOption(): Option {
  return new Option("--device <name>", "where the network runs").choices(DEVICES).default("cpu");
}

export function modelOption(): Option {
  return new Option("--model <name>", "fast, accurate, or a model's folder").default("fast");
}

export function splitOption(): Option {
  return new Option("--split <name>", "the sentences to score").choices(["dev", "test"]).default("dev");
}

export function udOption(): Option {
  return new Option("--ud <version>", "version of Universal Dependencies").choices(["1", "2"]).default("2");
}
