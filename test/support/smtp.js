import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real mail server on loopback. `mails` holds what it has received, as read by an independent parser. */
export async function startSmtp(port = 0, options = {}) {
  const mails = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail) => {
        const link = /^https?:\S+$/m.exec(mail.text)?.[0];
        mails.push({ ...mail, link, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      }, done);
    },
    ...options,
  });
  server.on('error', () => undefined);
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  const bound = server.server.address().port;
  return {
    mails,
    port: bound,
    url: `smtp://127.0.0.1:${bound}`,
    close: () => new Promise((done) => server.close(done)),
  };
}
