import tools from 'virtual:tool-names';
import type { ToolId } from '#content/schemas/tools.ts';
import content from '#content/tools.ts';

/** A tab of /resources is named after its tool's page. Base64 has one page, and a tab for each direction. */
export function tabOf(id: ToolId) {
  const tool = tools.find(({ page }) => id.startsWith(page));
  if (!tool) throw new Error(`The tool ${id} has no page.`);
  return { ...tool, ...content.tools[id] };
}
