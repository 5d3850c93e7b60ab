// Runs the built command again and again on one thread, so that its modules are loaded and compiled only once.
import { workerData } from 'node:worker_threads';

const { main, port, finished } = workerData;
let output;
let runs = 0;

for (const name of ['stdout', 'stderr']) {
  process[name].write = (text) => {
    output[name] += text;
    return true;
  };
}

function reply(status) {
  port.postMessage({ status, ...output });
  Atomics.store(finished, 0, 1);
  Atomics.notify(finished, 0);
}

// As Node itself would end a process.
process.on('uncaughtException', (error) => {
  output.stderr += `${error.stack}\n`;
  reply(1);
});

port.on('message', async ({ args, env }) => {
  output = { stdout: '', stderr: '' };
  process.argv = [process.execPath, main, ...args];
  process.env = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
  process.exitCode = 0;
  runs += 1;
  // A new query makes Node evaluate this one module afresh.
  await import(`${main}?run=${runs}`);
  process.stdout.removeAllListeners('error');
  reply(process.exitCode ?? 0);
});
