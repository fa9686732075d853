import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen } from './listen.ts';
import { type OutgoingMail, readSendEmail, SesRefusal } from './ses-rules.ts';

const namespace = 'xmlns="http://ses.amazonaws.com/doc/2010-12-01/"';

const refusals = {
  throttling: new SesRefusal('Throttling', 'Maximum sending rate exceeded.'),
  rejecting: new SesRefusal('MessageRejected', 'Email address is not verified.'),
  paused: new SesRefusal('AccountSendingPausedException', 'Sending is paused for this account.'),
  failing: new SesRefusal('InternalFailure', 'The request failed for an unknown reason.', 500),
};

/** Ways in which the real service fails, for tests to switch on. */
type Fault = keyof typeof refusals | 'hanging' | 'dropping-after-accepting';

function refuse(response: ServerResponse, { status, code, message }: SesRefusal) {
  const type = status < 500 ? 'Sender' : 'Receiver';
  response
    .writeHead(status, { 'Content-Type': 'text/xml' })
    .end(
      `<ErrorResponse ${namespace}><Error><Type>${type}</Type><Code>${code}</Code><Message>${message}</Message></Error></ErrorResponse>`,
    );
}

/** Speaks SES's protocol to the real SDK on loopback, and hands accepted mail to `keep`. */
export async function startSesStandIn(keep: (mail: OutgoingMail) => Promise<void>) {
  let fault: Fault | undefined;

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const query = new URLSearchParams(await text(request));
    if (!request.headers.authorization?.startsWith('AWS4-HMAC-SHA256 ')) {
      throw new SesRefusal('MissingAuthenticationToken', 'The request is not signed', 403);
    }
    if (fault === 'hanging') return;
    if (fault && fault !== 'dropping-after-accepting') throw refusals[fault];

    await keep(readSendEmail(query));
    if (fault) return void response.destroy();
    response
      .writeHead(200, { 'Content-Type': 'text/xml' })
      .end(
        `<SendEmailResponse ${namespace}><SendEmailResult><MessageId>${randomUUID()}</MessageId></SendEmailResult></SendEmailResponse>`,
      );
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error) =>
      refuse(response, error instanceof SesRefusal ? error : refusals.failing),
    );
  });
  // Closing an idle connection could cut off a mail that a busy client has just begun.
  server.keepAliveTimeout = 0;
  return {
    ...(await listen(server)),
    setFault(next: Fault | undefined) {
      fault = next;
    },
  };
}
