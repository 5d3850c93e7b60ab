import { SYSTEM } from '../../workflow/kernel/actor.js';
import { recoverAdmin } from '../../workflow/staff/recover-admin.js';
import { EXIT, print } from '../terminal.js';
import { inWorkspace } from './in-workspace.js';

export async function run(email: string, options: { readonly data: string; readonly name?: string }): Promise<number> {
  const { name, wasAdmin, link } = await inWorkspace(options, (workspace) =>
    recoverAdmin.perform(workspace, SYSTEM, { email, name: options.name }),
  );
  const adminStatus = `${name} ${wasAdmin ? 'is an admin' : 'is now an admin'}`;
  if (!link) print([`${adminStatus}, and can sign in with the company account that has this address.`]);
  else {
    const guess = 'If the server is at another address, put that in front of /password.';
    const lines = [`${adminStatus}. This link sets their password, and works once, for an hour:`, `  ${link}`];
    print(process.env.VENDORVET_BASE_URL ? lines : [...lines, guess]);
  }
  return EXIT.done;
}
