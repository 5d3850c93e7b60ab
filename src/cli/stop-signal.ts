/** Aborts on SIGTERM or SIGINT, which then no longer end the process. Under npm, one Ctrl-C arrives twice. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGTERM', 'SIGINT']) process.on(name, () => controller.abort());
  return controller.signal;
}
