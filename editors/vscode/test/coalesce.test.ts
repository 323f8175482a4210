import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { test } from "node:test";
import { coalesce } from "../src/coalesce";

test("a burst during a run is served by one more run, even if the first fails", async () => {
  const events = new EventEmitter();
  const log: string[] = [];
  const ask = coalesce(
    async () => {
      log.push("run");
      const finished = once(events, "finish");
      events.emit("started");
      await finished;
      throw new Error("failed");
    },
    () => events.emit("reported", log.push("error")),
  );

  ask();
  ask();
  await once(events, "started");
  ask();
  ask();
  events.emit("finish");
  await once(events, "started");
  events.emit("finish");
  await once(events, "reported");
  assert.deepEqual(log, ["run", "error", "run", "error"]);
});
