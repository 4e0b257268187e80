import { spawnSync } from "node:child_process";

/** Runs Python code that reads JSON from standard input and writes JSON. `PURPORT_PEER_PYTHON` names the interpreter. */
export function runPeer(code, input) {
  const options = { input: JSON.stringify(input), encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.env.PURPORT_PEER_PYTHON ?? "python3", ["-c", code], options);
  if (status !== 0)
    throw new Error(`The peer did not run. Set PURPORT_PEER_PYTHON to a Python that has it.\n${stderr}`);
  return JSON.parse(stdout);
}
