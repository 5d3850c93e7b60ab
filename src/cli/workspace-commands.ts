import type { Command } from 'commander';
import { DEFAULT_HOST, DEFAULT_PORT } from './default-address.js';
import { lazyCommand } from './lazy-command.js';

const withData = (command: Command): Command =>
  command.option('--data <dir>', "the workspace's folder, unless DATABASE_URL is set", 'vendorvet-data');

export function addWorkspaceCommands(program: Command): void {
  withData(program.command('serve'))
    .description('start the workspace: the console, the vendor portal and the API')
    .option('--port <number>', 'the port to listen on; 0 takes any free one', DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on', DEFAULT_HOST)
    .option('--demo', 'start a separate workspace of fictional vendors, and say how to sign in')
    .action(lazyCommand(() => import('./serve.js')));

  const admin = program.command('admin').description('look after a workspace from the terminal');

  withData(admin.command('audit'))
    .description("check the audit log's chain, and the sealed reports against it")
    .option('--report <file>', 'a sealed PDF that was kept elsewhere: the log must have its head, and its sealing')
    .option('--head <number:hash>', 'a head from an earlier check: the log must have that entry')
    .option('--json', 'print the outcome as JSON')
    .action(lazyCommand(() => import('./admin/audit.js')));

  withData(admin.command('user'))
    .description('make someone an admin and print a link for a new password, when nobody can sign in')
    .argument('<email>', 'their address')
    .option('--name <name>', 'their name, if they are not a user yet')
    .action(lazyCommand(() => import('./admin/user.js')));

  withData(admin.command('reset-second-factor'))
    .description("remove a user's second factor, when no other admin can")
    .argument('<email>', 'their address')
    .action(lazyCommand(() => import('./admin/reset-second-factor.js')));

  withData(admin.command('service-account'))
    .description('print a new API token for a service account, which is added if it is new')
    .argument('<name>', 'the name of the program that will use it')
    .requiredOption('--role <role>', "the token's role: admin, procurement, analyst or compliance")
    .option('--days <number>', 'how long the token lasts, or `never` for no end', '90')
    .option('--token-name <name>', "the token's name in the console")
    .option('--json', 'print the token as JSON')
    .action(lazyCommand(() => import('./admin/service-account.js')));

  withData(admin.command('import-vendors'))
    .description('add the vendors, contacts and services of a register, and fill blanks')
    .argument('<file>', 'the register, such as vendors.xlsx')
    .option('--mapping <file>', "what the register's sheets, columns and rows are, where its headings do not say")
    .option('--preview', 'only say what each row would do, and change nothing')
    .option('--json', 'print the outcome as JSON')
    .action(lazyCommand(() => import('./admin/import-vendors.js')));

  withData(admin.command('backup'))
    .description('write the whole workspace to one file, while its servers run')
    .argument('<file>', 'the file to write, such as vendorvet.backup.gz')
    .action(lazyCommand(() => import('./admin/backup.js')));

  withData(admin.command('restore'))
    .description('restore a backup into an empty workspace, on either kind of database')
    .argument('<file>', 'the backup')
    .option('--check', 'only check that the file is whole, and change nothing')
    .action(lazyCommand(() => import('./admin/restore.js')));
}
