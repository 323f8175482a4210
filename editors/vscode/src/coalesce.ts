/**
 * Returns a function that asks for a run of work. Runs never overlap, and all that is asked for during one
 * is served by one more. So typing in a large maze never queues up requests.
 */
export function coalesce(work: () => Promise<void>, report: (error: unknown) => void): () => void {
  let running = false;
  let wanted = false;
  async function drain(): Promise<void> {
    running = true;
    while (wanted) {
      // Let the language client pass on the edit that caused this run.
      await new Promise((resolve) => setTimeout(resolve, 20));
      wanted = false;
      await work().catch(report);
    }
    running = false;
  }
  return () => {
    wanted = true;
    if (!running) void drain();
  };
}
