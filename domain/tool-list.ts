/** Every tool, by the last part of its page's address. */
export function listTools<Tools extends Record<'password' | 'base64', Page>, Page>(
  { tools: { password, base64, ...checks } }: { tools: Tools },
  dmarcReports: { page: Page },
) {
  return { ...checks, 'dmarc-reports': dmarcReports.page, password, base64 };
}
