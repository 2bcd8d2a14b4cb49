/** What the platform needs to know of the operator's settings. URLs have no final slash. */
export interface PlatformSettings {
  publicUrl: string;
  /** A second, short host to hand out for MCP. */
  mcpUrl?: string | undefined;
  /** The ws:// or wss:// address that robots are told to dial. */
  bridgeUrl: string;
  dataDir: string;
  secret: string;
  databaseUrl: string;
  natsUrl?: string | undefined;
  s3Url?: string | undefined;
  smtpUrl?: string | undefined;
  mailFrom?: string | undefined;
  historyDays: number;
  auditDays: number;
  privateHosts: string[];
  rateLimitScale: number;
}

/** The address that people are given for their AI tools. */
export function mcpAddress({ publicUrl, mcpUrl }: Pick<PlatformSettings, 'publicUrl' | 'mcpUrl'>): string {
  return `${mcpUrl ?? publicUrl}/mcp`;
}
