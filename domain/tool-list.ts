import type { DmarcReports } from '#content/schemas/dmarc-reports.ts';
import type { ToolPages } from '#content/schemas/tool-pages.ts';

/** Every tool, by the last part of its page's address. */
export function listTools({ tools: { password, base64, ...checks } }: ToolPages, dmarcReports: DmarcReports) {
  return { ...checks, 'dmarc-reports': dmarcReports.page, password, base64 };
}
