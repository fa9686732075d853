import type { Rolldown } from 'vite';

/** Pages of text are made of the first, and forms and tools of the second. Neither should pay for the other. */
const pageParts =
  /[\\/]src[\\/]ui[\\/](badge|check-list|closing-call|hairline-grid|mailbox|page-hero|picture|section|stat-strip)\.tsx$/;
const formParts =
  /node_modules[\\/]valibot|[\\/]src[\\/](flows[\\/](flow|late-taps|random-key|saving)|ui[\\/](browser[\\/](download|start-worker)|confirmation|copy-button|print-button))\./;

/** What every long text is set with. */
const proseParts =
  /[\\/](src[\\/]features[\\/]reading[\\/](last-updated|prose|waiting-notice)\.tsx|content[\\/]reading\.ts)$/;

/** Two components are left out: several files import each, but few pages show them. */
const commonCode = /[\\/](src[\\/]ui[\\/](?!bit-art|play-stage).+|domain[\\/](api|dates|hash|wording)\.ts)$/;
/** A lower number gives pages fewer files, and every page more bytes. The home page's budget is the limit. */
const minImporters = 3;

function needsLibrary(id: string, graph: Rolldown.ChunkingContext): boolean {
  if (id.includes('node_modules')) return !/node_modules[\\/](react|@tanstack)/.test(id);
  return graph.getModuleInfo(id)?.importedIds.some((imported) => needsLibrary(imported, graph)) ?? false;
}

/** The entry takes in common code that is widely used, unless it needs a library that a page of text does not. */
function belongsInEntry(id: string, graph: Rolldown.ChunkingContext): boolean {
  if (pageParts.test(id) || formParts.test(id)) return false;
  const importers = graph.getModuleInfo(id)?.importers.length ?? 0;
  return (
    id.endsWith('index.html') ||
    (commonCode.test(id) && importers >= minImporters && !needsLibrary(id, graph))
  );
}

/** On a slow line a request costs more than a few kilobytes do, so what many pages use travels in few files. */
export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  // The largest part changes least, so visitors keep it from one release to the next.
  { name: 'libraries', test: /node_modules/, tags: ['$initial'], priority: 2 },
  { name: (id, graph) => (belongsInEntry(id, graph) ? 'entry' : null), priority: 1 },
  {
    name: 'xstate',
    test: /node_modules[\\/]@?xstate[\\/]|[\\/]src[\\/]flows[\\/]use-(site-actor|emitted)/,
    minShareCount: 4,
  },
  { name: 'form-parts', test: formParts },
  { name: 'page-parts', test: pageParts },
  { name: 'prose', test: proseParts },
];
