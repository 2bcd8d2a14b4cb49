import { Refusal } from '@fleetless/contracts/errors';
import { createTransport } from 'nodemailer';
import type { Runtime } from '../runtime/index.ts';

export interface Mail {
  /** Whether SMTP_URL is set. Without it, links are shown to an admin instead. */
  configured: boolean;
  /** Resolves once the mail server has accepted the message, and refuses with `unavailable` if it does not. */
  send(message: { to: string; subject: string; text: string }): Promise<void>;
}

declare module '../operation/context.ts' {
  interface Services {
    mail: Mail;
  }
}

const TIMEOUT_MS = 15_000;

export function createMail({ settings: { smtpUrl, mailFrom }, log }: Runtime): Mail {
  const transport =
    smtpUrl === undefined
      ? undefined
      : createTransport({
          url: smtpUrl,
          connectionTimeout: TIMEOUT_MS,
          greetingTimeout: TIMEOUT_MS,
          socketTimeout: TIMEOUT_MS,
        });

  return {
    configured: transport !== undefined,
    async send({ to, subject, text }) {
      if (!transport) throw new Refusal('unavailable', 'This server sends no mail. Ask its operator to set SMTP_URL.');
      try {
        // As an object, the address is one recipient whatever characters it holds.
        await transport.sendMail({ from: mailFrom, to: { name: '', address: to }, subject, text });
      } catch (error) {
        log.warn({ err: error }, 'The mail server did not accept a message');
        throw new Refusal(
          'unavailable',
          'The mail server did not accept the message. Try again later, or ask the operator to check SMTP_URL.',
        );
      }
    },
  };
}
