import dmarcReports from '#content/dmarc-reports.ts';
import pages from '#content/tool-pages.ts';
import { listTools } from '#domain/tool-list.ts';

export const toolPages = listTools(pages, dmarcReports);

export type ToolPageId = keyof typeof toolPages;
