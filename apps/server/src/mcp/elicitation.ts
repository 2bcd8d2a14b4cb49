import type { ConfirmationRequired } from '@fleetless/platform/approvals';
import type { ToolCall } from '@fleetless/platform/pipeline';
import { visible } from '@fleetless/platform/runtime';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  PROTOCOL_VERSION_META_KEY,
  type ServerContext,
} from '@modelcontextprotocol/server';

const KEY = 'approval';
const MAX_PREVIEW_LENGTH = 3000;

export interface Modes {
  form: boolean;
  url: boolean;
}

interface Envelope {
  [PROTOCOL_VERSION_META_KEY]?: string;
  [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities;
}

/** How this client can ask the person. One of the handshake era cannot, whatever its request declares. */
export function modesOf({ mcpReq }: ServerContext): Modes {
  // The SDK has validated the envelope, but leaves its keys out of the type.
  const envelope: Envelope | undefined = mcpReq.envelope;
  const declared = envelope?.[CLIENT_CAPABILITIES_META_KEY]?.elicitation;
  if (!declared || envelope[PROTOCOL_VERSION_META_KEY] === undefined) return { form: false, url: false };
  // A client that names no mode means forms.
  return { form: declared.form !== undefined || declared.url === undefined, url: declared.url !== undefined };
}

/** The proposal as a question to the person, where the client can put it. The token travels as the request state. */
export function elicit(proposal: ConfirmationRequired, modes: Modes): InputRequiredResult | undefined {
  const { approval, summary, danger, warnings, approval_url, confirmation_token: requestState } = proposal;
  const message = [summary, danger, ...warnings.map((warning) => `Warning: ${warning}`)].filter(Boolean).join('\n');
  if (approval === 'browser') {
    if (!modes.url) return undefined;
    return inputRequired({
      requestState,
      inputRequests: { [KEY]: inputRequired.elicitUrl({ message, url: approval_url }) },
    });
  }
  if (!modes.form) return undefined;
  const form = inputRequired.elicit({
    message: proposal.preview === null ? message : `${message}\nWhat would change:\n${previewText(proposal.preview)}`,
    // Required and without a default, because some clients accept an empty form by policy.
    requestedSchema: {
      type: 'object',
      properties: { approve: { type: 'boolean', title: 'Approve' } },
      required: ['approve'],
    },
  });
  return inputRequired({ requestState, inputRequests: { [KEY]: form } });
}

/** A form should hold no link (MCP elicitation, "Safe URL Handling"), so the preview is written out. */
function previewText(preview: unknown): string {
  const lines = Object.entries(preview ?? {}).map(([name, value]) => {
    const shown = typeof value === 'string' ? value : JSON.stringify(value);
    return `${name.replaceAll('_', ' ')}:${shown.includes('\n') ? '\n' : ' '}${shown}`;
  });
  const text = visible(lines.join('\n'));
  if (text.length <= MAX_PREVIEW_LENGTH) return text;
  const start = text.slice(0, MAX_PREVIEW_LENGTH).toWellFormed();
  return `${start}…\nThere is more. Cancel this form to get a page that shows it all, and approve there.`;
}

/** What came back from an elicitation, if this call is the answer to one. */
export function elicited({ mcpReq }: ServerContext): ToolCall['elicited'] {
  const state: unknown = mcpReq.requestState();
  const response = inputResponse(mcpReq.inputResponses, KEY);
  if (typeof state !== 'string') {
    return mcpReq.inputResponses?.[KEY] === undefined ? undefined : { state: undefined, answer: 'none' };
  }
  if (response.kind !== 'elicit' || response.action === 'cancel') return { state, answer: 'none' };
  if (response.action === 'decline' || response.content?.approve === false) return { state, answer: 'no' };
  return { state, answer: response.content?.approve === true ? 'yes' : 'none' };
}
