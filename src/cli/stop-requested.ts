const PARENT_CHECK_MILLISECONDS = 250;

/** Resolves when the process is asked to stop. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    // The listeners stay: under npm one Ctrl-C can arrive twice, and the second must not kill us.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());

    // npm signals only the shell that it started us with, and some shells die without passing it on.
    if (process.env.npm_lifecycle_event === undefined) return;
    const parent = process.ppid;
    setInterval(() => {
      if (process.ppid !== parent) resolve();
    }, PARENT_CHECK_MILLISECONDS).unref();
  });
}
