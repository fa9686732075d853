import { checkContent } from './content/check.ts';
import { describeProblem, explain } from './content/content-error.ts';
import { noticesOf } from './content/notices.ts';
import { consequences, type OpenItem, openItems } from './content/open-items.ts';

function listByFile(items: OpenItem[]): string[] {
  return [...new Set(items.map(({ file }) => file))].flatMap((file) => [
    file,
    ...items
      .filter((item) => item.file === file)
      .map((item) => `  ${item.kind.padEnd(12)}${describeProblem(item)}`),
    '',
  ]);
}

function countByKind(items: OpenItem[]): string[] {
  return Object.entries(consequences).flatMap(([kind, consequence]) => {
    const count = items.filter((item) => item.kind === kind).length;
    return count > 0 ? [`${String(count).padStart(4)} ${kind}: ${consequence}`] : [];
  });
}

try {
  const content = await checkContent('full');
  const items = openItems(content);
  for (const notice of await noticesOf(content, 'public')) console.log(`${notice}\n`);
  const lines = [...listByFile(items), `${items.length} left to replace or confirm.`, ...countByKind(items)];
  console.log(items.length > 0 ? lines.join('\n') : 'Nothing is left to replace or confirm.');
  process.exitCode = items.length > 0 ? 1 : 0;
} catch (error) {
  console.error(explain(error));
  process.exitCode = 1;
}
