import { statSync } from 'node:fs';
import { megabytes } from '../../base/limits.js';
import { count } from '../../base/words.js';
import { backUp } from '../../store/backup/back-up.js';
import { describePlace } from '../../store/open-store.js';
import { placeFrom } from '../environment.js';
import { stopSignal } from '../stop-signal.js';
import { EXIT, print } from '../terminal.js';

export async function run(file: string, { data }: { readonly data: string }): Promise<number> {
  const place = placeFrom(data);
  const rows = await backUp(place, file, new Date().toISOString(), stopSignal());
  print([`Wrote ${file}: ${count(rows, 'row')} of ${describePlace(place)}, in ${megabytes(statSync(file).size)}.`]);
  return EXIT.done;
}
