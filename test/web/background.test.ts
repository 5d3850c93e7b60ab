import { expect, it } from 'vitest';
import { createBackground } from '../../src/web/background.js';

it('runs a job that is woken, without the others, and never twice at once', async () => {
  const runs = [];
  let finish = null;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  const long = {
    name: 'long',
    async run() {
      runs.push('begin');
      const isLast = runs.length > 5;
      if (isLast) finish();
      else background.wake(long);
      await new Promise(setImmediate);
      runs.push('end');
    },
  };
  const background = createBackground({}, [{ name: 'other', run: async () => runs.push('other') }, long]);
  background.startTimers();
  await finished;
  await background.stop();
  expect(runs).toEqual(['other', 'begin', 'end', 'begin', 'end', 'begin', 'end']);
});
