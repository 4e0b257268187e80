import { readdirSync } from "node:fs";
import type { Format } from "./format.js";

const WRITERS = new URL("writers/", import.meta.url);

/** The output formats of `parse`: a file each in `writers/`. */
export const FORMATS = readdirSync(WRITERS).flatMap((file) => file.match(/^[\w-]+(?=\.js$)/) ?? []);

export async function loadFormat(name: string): Promise<Format> {
  return (await import(new URL(`${name}.js`, WRITERS).href)).default;
}
