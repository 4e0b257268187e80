import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatUlf, readGold } from "../../src/ulf/index.js";
import { MAIN, purport, scratchFolder } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";

const folder = scratchFolder();
const RAIN = "(it.pro (pres rain.v))";
const LEAVE = "(| Ann| (past leave.v))";

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe("check", () => {
  test("points at the line and column of a subform, and exits with 1", () => {
    expect(purport(["check"], { input: `${RAIN}\r\n(she.pro\r\n  ((past see.v) (the.d big.a)))` })).toMatchObject({
      status: 1,
      stdout:
        "stdin:3:17: expected one noun predicate after a determiner, but found a determiner + an adjective predicate.\n" +
        "    (the.d big.a)\n",
      stderr: "1 of 2 well typed\n",
    });
  });

  test("prints JSON", () => {
    const { stdout } = purport(["check", "--json", "--text", "(*h (past go.v))"]);
    expect(JSON.parse(stdout)).toMatchObject({ source: "text", line: 1, column: 2, path: [0], subform: "*h" });
  });

  test.each([RAIN, ""])("passes %j", (text) => {
    expect(purport(["check", file("good.ulf", text)])).toMatchObject({ status: 0, stdout: "" });
  });

  test("gives one line for a missing bracket", () => {
    expect(purport(["check"], { input: `${RAIN}\n(it.pro (pres snow.v)\n${RAIN}\n` })).toMatchObject({
      status: 1,
      stderr: "stdin:2:1: this ( is never closed. Add the missing ).\n",
    });
  });
});

test.each([
  [["--upper-case", "--no-indices"], "(|Ann|~1 (past leave.v~2))", "(| Ann| (PAST LEAVE.V))\n"],
  [["--format", "pretty", "--width", "20"], RAIN, "(it.pro\n (pres rain.v))\n\n"],
  [["--format", "penman"], RAIN, "(V0 / IT.PRO :ARG0 (V1 / PRES :ARG0 (V2 / RAIN.V)))\n"],
  [["--to-gold", "--expand"], "((sub it.pro (*h (pres rain.v))) |.|)", `${RAIN}\n`],
])("ulf %j", (flags, input, stdout) =>
  expect(purport(["ulf", ...flags], { input })).toMatchObject({ status: 0, stdout }),
);

describe("score ulf", () => {
  const score = (input, ...flags) =>
    purport(["score", "ulf", file("gold.ulf", `${RAIN}\n${LEAVE}\n`), "-", ...flags], { input });

  test("prints a table", () => {
    expect(score(`${RAIN}\n${RAIN}\n`).stdout).toMatch(/exactMatch +50\.00% +0\.00% +100\.00%/);
  });

  test.each([
    ["blank lines between", `\n${RAIN}\r\n\r\n${LEAVE}`],
    ["blank lines after", `${RAIN}\n${LEAVE}\n\n\n`],
    ["indented forms", `(it.pro\n (pres rain.v))\n${LEAVE}\n`],
  ])("takes %s", (_, input) => {
    expect(JSON.parse(score(input, "--json").stdout)).toMatchObject({
      semBleu: 1,
      elSmatch: 1,
      exactMatch: 1,
      unreadable: 0,
    });
  });

  test.each(["", "(it.pro (pres"])("scores the line %j as empty, says so, and stays in step", (line) => {
    const { stdout, stderr } = score(`${line}\n${LEAVE}\n`, "--json");
    expect(JSON.parse(stdout)).toMatchObject({ exactMatch: 0.5, unreadable: 1 });
    expect(stderr).toMatch(/^stdin:1: .* Scored as empty\.\n$/);
  });

  test("refuses another number of ULFs", () => {
    expect(score(`${RAIN}\n`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("holds 1 ULFs, but gold has 2"),
    });
  });
});

describeWithData("score ulf against the release", () => {
  test("gold dev scores 1 against itself", async () => {
    const input = (await readGold(DATA, "dev")).map(({ ulf }) => formatUlf(ulf)).join("\n");
    const { stdout } = purport(["score", "ulf", `${DATA}/ulf/ulf-1.0.json`, "-", "--split", "dev", "--json"], {
      input,
    });
    expect(JSON.parse(stdout)).toMatchObject({ sentences: 180, semBleu: 1, elSmatch: 1, exactMatch: 1 });
  });
});

describe("the examples of the manual", () => {
  const manual = readFileSync(new URL("../../docs/ulf.md", import.meta.url), "utf8");
  const examples = [...manual.matchAll(/^\$ purport (.*)\n([^$`]*)/gm)].map(([, flags, output]) => [flags, output]);

  test.each(examples)("purport %s", (flags, output) => {
    const { stdout } = spawnSync(`"${process.execPath}" "${MAIN}" ${flags} 2>&1`, { shell: true, encoding: "utf8" });
    expect(stdout.trim()).toBe(output.trim());
  });
});
