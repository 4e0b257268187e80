#!/usr/bin/env node
import { readdirSync, readFileSync } from "node:fs";
import { Command } from "commander";
import { PurportError } from "../errors.js";

const COMMANDS = new URL("commands/", import.meta.url);

/** Each file in `commands/` is one command. Only the one that was asked for is loaded, to keep start-up short. */
async function loadCommands(asked: string): Promise<Command[]> {
  const files = readdirSync(COMMANDS).filter((file) => file.endsWith(".js"));
  const wanted = files.includes(`${asked}.js`) ? [`${asked}.js`] : files;
  return Promise.all(wanted.map(async (file) => (await import(new URL(file, COMMANDS).href)).default));
}

// A closed pipe, as after `| head`, means that the reader has had enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

const { version, description } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
const program = new Command("purport").description(description).version(version);
for (const command of await loadCommands(process.argv[2])) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  const fromTheSystem = error instanceof Error && "syscall" in error;
  if (!(error instanceof PurportError || fromTheSystem)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
