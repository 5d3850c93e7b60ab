import { createTransport, type SendMailOptions } from 'nodemailer';

export interface MailServer {
  readonly url: string;
  readonly from: string;
}

/** Why a mail did not go. */
export interface DeliveryFailure {
  /** `outage`: no mail can go now. `deferred`: this one may go later. `refused`: this one never will. */
  readonly kind: 'outage' | 'deferred' | 'refused';
  /** In our own words, since a server's reply quotes addresses. */
  readonly reason: string;
  /** The line went dead part-way, so the mail may have arrived all the same. */
  readonly mayHaveArrived: boolean;
}

interface SmtpError {
  readonly code?: string;
  readonly command?: string;
  readonly message?: string;
  readonly response?: string;
  readonly responseCode?: number;
}

const TIME_OUTS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 20_000, socketTimeout: 60_000 };

/** Adds our time-outs and TLS setting to the URL, unless it sets them itself. */
function withDefaults(typed: string): string {
  const url = new URL(typed);
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  // A password must not cross a network in the clear because the server's offer of TLS went missing.
  for (const [name, value] of Object.entries({ ...TIME_OUTS, requireTLS: url.password !== '' && !isLocal })) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

function describeOutage({ code, command, message = '', responseCode }: SmtpError): string {
  if (code === 'EAUTH' || code === 'ENOAUTH' || responseCode === 530) return 'did not accept the sign-in in SMTP_URL';
  if (command === 'MAIL FROM' && responseCode !== 421) return 'did not accept the sender in VENDORVET_MAIL_FROM';
  if (responseCode) return code === 'ETLS' ? 'does not offer TLS' : 'is not taking mail';
  if (code === 'ETLS' || /certificate|SSL/i.test(message)) return 'could not be reached over TLS that can be trusted';
  return code === 'ETIMEDOUT' ? 'did not answer in time' : 'could not be reached';
}

function classifyFailure(error: SmtpError, hasBegun: boolean): DeliveryFailure {
  const { code, command, response = '', responseCode } = error;
  const status = /^\d{3}(?:[ -]\d\.\d{1,3}\.\d{1,3}(?!\S))?/.exec(response)?.[0].replace('-', ' ');
  const saying = (what: string) => `The mail server ${what}${status ? ` (${status})` : ''}.`;
  const isOwn = (code === 'EENVELOPE' && command !== 'MAIL FROM') || code === 'EMESSAGE';
  if (!isOwn || responseCode === 421 || responseCode === 530) {
    return { kind: 'outage', reason: saying(describeOutage(error)), mayHaveArrived: hasBegun && !responseCode };
  }
  if (responseCode && responseCode < 500) {
    return { kind: 'deferred', reason: saying('asked us to try again later'), mayHaveArrived: false };
  }
  const what = code === 'EMESSAGE' || command === 'DATA' ? 'the message' : "the recipient's address";
  return { kind: 'refused', reason: saying(`refused ${what}`), mayHaveArrived: false };
}

/** Returns nothing once the server has taken the mail. */
export async function sendBySmtp(server: MailServer, mail: SendMailOptions): Promise<DeliveryFailure | undefined> {
  const transport = createTransport(withDefaults(server.url));
  let hasBegun = false;
  transport.use('stream', ({ message }, next) => {
    // The message is first read when the server has greeted us and let us in.
    message.processFunc((stream) => {
      hasBegun = true;
      return stream;
    });
    next();
  });
  try {
    await transport.sendMail({ ...mail, from: server.from, disableFileAccess: true, disableUrlAccess: true });
    return undefined;
  } catch (error) {
    return classifyFailure(error instanceof Error ? error : {}, hasBegun);
  } finally {
    transport.close();
  }
}
