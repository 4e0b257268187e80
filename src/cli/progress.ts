import bars from "cli-progress";

/** A bar on a terminal, and a line a minute in a log. */
export class Progress {
  #task?: string;
  readonly #bar = new bars.SingleBar(
    {
      format: "{bar} {task} {value}/{total}{detail}, {eta_formatted} left",
      etaBuffer: 200,
      // Before anything is done, the estimate is not a number.
      formatTime: (seconds, ...rest) => (Number.isFinite(seconds) ? bars.Format.TimeFormat(seconds, ...rest) : "?"),
      noTTYOutput: true,
      notTTYSchedule: 60_000,
    },
    bars.Presets.shades_classic,
  );

  show(task: string, done: number, total: number, detail = ""): void {
    if (task !== this.#task) {
      this.stop();
      this.#bar.start(total, done, { task, detail });
    }
    this.#task = task;
    this.#bar.update(done, { detail });
  }

  stop(): void {
    this.#bar.stop();
    this.#task = undefined;
  }
}
