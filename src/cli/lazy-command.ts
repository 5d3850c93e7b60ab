/** Loads a command only when it runs, so that each pays for its own dependencies alone. */
export function lazyCommand<Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<number> }>) {
  return async (...args: unknown[]) => {
    process.exitCode = await (await load()).run(...(args as Args));
  };
}
