import { Command, InvalidArgumentError } from "commander";
import { LIMITS } from "../../server/limits.js";
import { dataOption, encodingOption, modelOption, positiveInteger, threadsOption } from "../options.js";
import { print } from "../print.js";
import { Progress } from "../progress.js";

interface Flags {
  port: number;
  host: string;
  allowHost?: string[];
  model: string;
  threads: number;
  queryTime: number;
  data?: string;
  encoding: string;
}

export default new Command("serve")
  .description("serve the page and the HTTP API")
  .argument("[files...]", "files to search: parse output, CoNLL-U or decomp's JSON")
  .option("--port <number>", "port to listen on; 0 takes any free one", portNumber, 7877)
  .option("--host <address>", "address to listen on", "127.0.0.1")
  .option("--allow-host <name>", "also answer to this name, as behind a proxy; may be repeated", hostNames)
  .addOption(modelOption())
  .addOption(threadsOption())
  .option("--query-time <seconds>", "time limit of a search", positiveInteger, LIMITS.querySeconds)
  .addOption(dataOption())
  .addOption(encodingOption())
  .action(async (files: string[], { allowHost, queryTime, data, ...flags }: Flags) => {
    const { startServer } = await import("../../server/server.js");
    const progress = new Progress();
    const { url, onLoopback } = await startServer({
      ...flags,
      files,
      dataDir: data,
      allowedHosts: allowHost,
      limits: { querySeconds: queryTime },
      onDownload: (file, bytes, total) => progress.show(file, bytes, total),
      onError: console.error,
    }).finally(() => progress.stop());
    await print(`${url}\n`);
    console.error(`Open that address for the page. The API is described at ${url}/api/openapi.json. Ctrl-C stops.`);
    if (!onLoopback) console.error("There is no password: whoever can reach this port can parse, and read the files.");
  });

function portNumber(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(value);
}

function hostNames(name: string, earlier: string[] = []): string[] {
  if (!/^([\w.-]+|\[[\da-f:]+\])$/i.test(name)) throw new InvalidArgumentError("Give a name, with no scheme or port.");
  return [...earlier, name];
}
