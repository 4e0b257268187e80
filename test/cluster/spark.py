"""Runs the recipe of docs/scale.md on a local Spark with two executors. Build first: npm run build."""

import json
import os
import shlex
import tempfile
from pathlib import Path

from pyspark.sql import SparkSession

MAIN = Path(__file__).resolve().parents[2] / "dist" / "cli" / "main.js"
COUNT = 200

with tempfile.TemporaryDirectory() as folder:
    lines = [json.dumps({"id": n, "text": f"Zoë saw {n} ducks. They left."}, ensure_ascii=False) for n in range(COUNT)]
    lines.insert(COUNT // 3, '{"id": "bad"}')
    Path(folder, "records.jsonl").write_text("\n".join(lines), encoding="utf-8")

    builder = SparkSession.builder.master("local-cluster[2,1,1024]").config("spark.ui.enabled", "false")
    context = builder.config("spark.driver.host", "127.0.0.1").getOrCreate().sparkContext
    worker = f"node {shlex.quote(str(MAIN))} worker --threads 1"
    records = context.textFile(f"{folder}/records.jsonl", 4)
    records.pipe(worker, env={"PATH": os.environ["PATH"]}, checkCode=True).saveAsTextFile(f"{folder}/parsed")
    answers = [json.loads(line) for line in context.textFile(f"{folder}/parsed").collect()]
    # The driver is listed too.
    executors = context._jsc.sc().getExecutorMemoryStatus().size() - 1
    context.stop()

assert executors == 2, executors
assert [answer["id"] for answer in answers if "error" in answer] == ["bad"]
texts = {answer["id"]: [each["text"] for each in answer["sentences"]] for answer in answers if "error" not in answer}
assert texts == {n: [f"Zoë saw {n} ducks.", "They left."] for n in range(COUNT)}
print(f"{len(answers)} records answered by {executors} executors, one with an error")
