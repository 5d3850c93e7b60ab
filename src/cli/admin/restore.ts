import { count } from '../../base/words.js';
import { type Checked, checkBackup, restore } from '../../store/backup/restore.js';
import { describePlace } from '../../store/open-store.js';
import { placeFrom } from '../environment.js';
import { EXIT, print } from '../terminal.js';

const contents = ({ rows, taken_at }: Checked): string =>
  `${count(rows, 'row')}, as of ${taken_at.slice(0, 16).replace('T', ' ')} UTC`;

export async function run(file: string, options: { readonly data: string; readonly check?: true }): Promise<number> {
  if (options.check) print([`${file} is whole: ${contents(await checkBackup(file))}.`]);
  else {
    const place = placeFrom(options.data);
    print([`Restored ${contents(await restore(place, file))}, into ${describePlace(place)}.`]);
  }
  return EXIT.done;
}
