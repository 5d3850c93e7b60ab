// Loaded into a server. Told a table and a number, it sends itself SIGKILL that many statements after an insert there.
import Database from 'better-sqlite3';
import pg from 'pg';

let wire;
process.on('message', (message) => {
  wire = message;
});
process.channel?.unref();

for (const [owner, method] of [
  ...['run', 'all'].map((method) => [Object.getPrototypeOf(new Database(':memory:').prepare('select 1')), method]),
  [Database.prototype, 'exec'],
  [pg.Client.prototype, 'query'],
]) {
  const original = owner[method];
  owner[method] = function watched(...args) {
    if (wire) wire.isTripped ||= (this.source ?? args[0].text ?? args[0]).startsWith(`insert into "${wire.table}"`);
    if (wire?.isTripped && wire.statements-- === 0) process.kill(process.pid, 'SIGKILL');
    return original.apply(this, args);
  };
}
