import type { Plugin } from 'vite';
import type { DmarcReports } from '#content/schemas/dmarc-reports.ts';
import type { ToolPages } from '#content/schemas/tool-pages.ts';
import { listTools } from '#domain/tool-list.ts';
import { type Content, dataOf } from '../content/load.ts';
import { asModule } from './hooks.ts';

const name = 'virtual:tool-names';

/** The list of tools without their pages' text, for which /resources has no room in its budget. */
export const toolNamesPlugin = (getContent: () => Promise<Content>): Plugin => ({
  name: 'everybit:tool-names',
  resolveId: (id) => (id === name ? `\0${id}` : undefined),
  async load(id) {
    if (id !== `\0${name}`) return undefined;
    const content = await getContent();
    const tools = listTools(
      dataOf<ToolPages>(content, 'tool-pages'),
      dataOf<DmarcReports>(content, 'dmarc-reports'),
    );
    return asModule(Object.entries(tools).map(([page, { name, icon }]) => ({ page, name, icon })));
  },
});
