import { z } from 'zod';

export const issueSchema = z.object({
  path: z.string().describe('Such as services.lock.interlocks[0].datapoint; empty for the whole document.'),
  line: z.int(),
  column: z.int(),
  code: z.string(),
  severity: z.enum(['error', 'warning']).describe('Errors block publishing; warnings do not.'),
  message: z.string(),
});

export type Issue = z.output<typeof issueSchema>;
