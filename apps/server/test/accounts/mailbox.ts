import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect } from 'vitest';

/** A real SMTP server on loopback, which wants a login and turns away every recipient named `refused`. */
export async function useMailbox() {
  const letters: { to: string[]; from: string | undefined; text: string }[] = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _session, done) => done(address.startsWith('refused@') ? new Error('No such user') : null),
    onData(stream, { envelope }, done) {
      simpleParser(stream, (error, { from, text = '' }) => {
        letters.push({ to: envelope.rcptTo.map(({ address }) => address), from: from?.value[0]?.address, text });
        done(error);
      });
    },
  });
  const listening = server.listen(0, '127.0.0.1');
  await once(listening, 'listening');
  afterAll(() => new Promise<void>((resolve) => server.close(resolve)));

  const lettersTo = (address: string) => letters.filter(({ to }) => to.includes(address));
  return {
    env: {
      SMTP_URL: `smtp://fleetless:p%40ss@127.0.0.1:${(listening.address() as AddressInfo).port}`,
      FLEETLESS_MAIL_FROM: 'Fleetless <robots@acme.example>',
    },
    lettersTo,
    /** Waits for the address's first letter, and gives the link in it. */
    async linkFor(address: string) {
      await expect.poll(() => lettersTo(address).length).toBeGreaterThan(0);
      return lettersTo(address)[0]!.text.match(/^http\S+/m)![0];
    },
  };
}
