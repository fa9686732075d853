import type { Root, Table } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import type { ProseHeading } from '#content/schemas/reading.ts';
import { parseProse, processor, unlink } from './prose.ts';

// The page itself uses these.
const reservedIds = ['root', 'main', 'sources', 'try-it'];
// What fits side by side on the narrowest phone, in characters.
const compactTable = { cell: 30, row: 38 };

/** Gives every heading an id, and returns those of the contents list. */
function anchorHeadings(tree: Root): ProseHeading[] {
  const taken = new Set(reservedIds);
  const headings: ProseHeading[] = [];
  visit(tree, 'heading', (node) => {
    const text = textOf(node);
    const words = text
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['section'];
    let id = words.join('-');
    for (let copy = 2; taken.has(id); copy++) id = `${words.join('-')}-${copy}`;
    taken.add(id);
    node.data = { hProperties: { id } };
    // The title is the page's one h1.
    if (node.depth === 1) node.depth = 2;
    if (node.depth === 2) headings.push({ id, text });
  });
  return headings;
}

/** A wordy table is stacked on a phone, where each cell repeats its column's name. */
function labelCells(table: Table) {
  const [head, ...rows] = table.children.map((row) => row.children);
  const columns = (head ?? []).map((name, column) =>
    [name, ...rows.map((row) => row[column])].map((cell) => textOf(cell)),
  );
  const longestWord = (cells: string[]) =>
    Math.max(...cells.flatMap((cell) => cell.split(' ')).map(({ length }) => length));
  const leastWidth = columns.reduce((sum, cells) => sum + longestWord(cells), 0);
  const isTerse = columns.length <= 2 || columns.flat().every(({ length }) => length <= compactTable.cell);
  if (leastWidth <= compactTable.row && isTerse) return;
  table.data = { hProperties: { dataStacks: '' } };
  for (const cells of rows) {
    for (const [column, cell] of cells.entries()) {
      cell.data = { hProperties: { dataLabel: textOf(head?.[column]) } };
    }
  }
}

/** The JavaScript module of an MDX body, and its contents list. */
export async function compileProse(file: string, body: string, isLeftOut = (_href: string) => false) {
  const tree = unlink(parseProse(file, body), isLeftOut);
  const headings = anchorHeadings(tree);
  visit(tree, 'table', labelCells);
  // As written, not percent-encoded: it is the key to the picture's sizes.
  visit(tree, 'image', (node) => {
    node.data = { hProperties: { src: node.url } };
  });
  // The processor's types name its last tree only; it takes the first.
  return { code: String(processor.stringify(await processor.run(tree as never))), headings };
}
