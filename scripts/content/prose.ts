import { createProcessor } from '@mdx-js/mdx';
import type { Nodes, Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import { visit } from 'unist-util-visit';
import * as v from 'valibot';
import type { Company } from '#content/schemas/company.ts';
import { icon } from '#content/schemas/fields.ts';
import { proseComponents } from '#content/schemas/reading.ts';
import { ContentError, type ContentProblem } from './content-error.ts';
import { type Content, entriesOf } from './load.ts';

/** A link that an editor wrote, and where. */
export interface WrittenLink {
  file: string;
  field: string;
  href: string;
}

export const processor = createProcessor({ remarkPlugins: [remarkGfm], tableCellAlignToStyle: false });

const lineOf = (node: Nodes) => `line ${node.position?.start.line}`;

const isElement = (node: Nodes) => node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

function attributesOf(node: Nodes): Record<string, unknown> {
  if (!isElement(node)) return {};
  return Object.fromEntries(
    node.attributes.flatMap((item) => ('name' in item ? [[item.name, item.value]] : [])),
  );
}

/** What MDX would run as code and fail on far from the file, or publish against its writer's wish. */
function mistakeIn(node: Nodes): string | undefined {
  if (node.type === 'text' && /^draft *: *["“']?(true|yes)["”']?\s*$/im.test(node.value)) {
    return 'Here, this line is only text, and would be published with the rest. Move "draft: true" up, between the first two "---" lines.';
  }
  const isExpression = node.type === 'mdxTextExpression' || node.type === 'mdxFlowExpression';
  if (isExpression && !/^\s*\/\*.*\*\/\s*$/s.test(node.value)) {
    return `Braces start code. To show them, write \\{${node.value}\\} or put them between backticks.`;
  }
  if (!isElement(node)) return undefined;
  const attributes = attributesOf(node);
  if ('style' in attributes) return 'The security policy admits no style attribute.';
  if (!node.name || /^[a-z]/.test(node.name)) return undefined;
  const required = (proseComponents as Record<string, string[]>)[node.name];
  if (!required) return `There is no <${node.name}>. Use one of ${Object.keys(proseComponents).join(', ')}.`;
  const missing = required.find((name) => !(name in attributes));
  if (missing) return `<${node.name}> needs ${missing}="…".`;
  if (
    node.name === 'Phase' &&
    !(1 <= Number(attributes.from) && Number(attributes.from) <= Number(attributes.to))
  ) {
    return '<Phase> needs two numbers in order, such as from="1" to="4".';
  }
  return v.safeParse(v.optional(icon), attributes.icon).issues?.[0].message;
}

function definitionsIn(tree: Root): Map<string, string> {
  const definitions = new Map<string, string>();
  visit(tree, 'definition', ({ identifier, url }) => void definitions.set(identifier, url));
  return definitions;
}

/** An `<img>` and a picture by reference become plain Markdown pictures, so that all take the same way. */
function unifyPictures(tree: Root): Root {
  const definitions = definitionsIn(tree);
  visit(tree, (node) => {
    const { src, alt } = attributesOf(node);
    if (node.type === 'imageReference')
      Object.assign(node, { type: 'image', url: definitions.get(node.identifier) });
    if (!isElement(node) || node.name !== 'img') return;
    const image = { type: 'image', url: String(src ?? ''), alt: String(alt ?? ''), position: node.position };
    Object.assign(node, node.type === 'mdxJsxFlowElement' ? { type: 'paragraph', children: [image] } : image);
  });
  return tree;
}

/** The parser stops at a stray < or {. Without that line it can go on, unless the line opens or closes a component. */
function parsePastErrors(file: string, body: string, problems: ContentProblem[]): Root | undefined {
  try {
    return unifyPictures(processor.parse(body));
  } catch (error) {
    const { line: given, message } = error as Error & { line?: number };
    const line = given ?? Number(/\((\d+):\d+/.exec(message)?.[1] ?? 0);
    const lines = body.split('\n');
    const isStray = /[<{]/.test(lines[line - 1] ?? '') && !/<[A-Z/]/.test(lines[line - 1] ?? '');
    const remedy = 'To show < or {, write \\< or \\{. Close a tag with its twin, or with "/>".';
    problems.push({ file, line, message: `${isStray ? 'A < or { here starts code' : message}. ${remedy}` });
    return isStray ? parsePastErrors(file, lines.with(line - 1, '').join('\n'), problems) : undefined;
  }
}

export function parseProse(file: string, body: string): Root {
  const problems: ContentProblem[] = [];
  const tree = parsePastErrors(file, body, problems);
  if (!tree) throw new ContentError(problems);
  visit(tree, (node) => {
    const message = mistakeIn(node);
    if (message) problems.push({ file, line: node.position?.start.line, message });
  });
  if (problems.length > 0) throw new ContentError(problems);
  return tree;
}

/** Where a link leads to what this edition leaves out, its words stay: they are part of a sentence. */
export function unlink(tree: Root, isLeftOut: (href: string) => boolean): Root {
  const definitions = definitionsIn(tree);
  visit(tree, (node, index, parent) => {
    const isReference = node.type === 'linkReference' || node.type === 'definition';
    const href = isReference
      ? definitions.get(node.identifier)
      : node.type === 'link'
        ? node.url
        : attributesOf(node).href;
    if (typeof href !== 'string' || !isLeftOut(href) || !parent || index === undefined) return undefined;
    (parent.children as Nodes[]).splice(index, 1, ...('children' in node ? node.children : []));
    return index;
  });
  return tree;
}

function linksIn(file: string, tree: Root): WrittenLink[] {
  const links: WrittenLink[] = [];
  visit(tree, (node) => {
    const { href, src } = attributesOf(node);
    const address = 'url' in node ? node.url : (href ?? src);
    if (typeof address === 'string') links.push({ file, field: lineOf(node), href: address });
  });
  return links;
}

/** Where an MDX body's links and pictures lead, as far as it can be read. */
export function addressesInProse(file: string, body: string): string[] {
  const tree = parsePastErrors(file, body, []);
  return tree ? linksIn(file, tree).map(({ href }) => href) : [];
}

/** The pictures in every MDX body, as far as it can be read. */
export function picturesInProse(content: Content) {
  const pictures: { file: string; line: number | undefined; src: string; alt: string }[] = [];
  for (const { file, body = '' } of content.entries) {
    const tree = /!\[|<img/.test(body) && parsePastErrors(file, body, []);
    if (!tree) continue;
    visit(tree, 'image', ({ url, alt, position }) => {
      pictures.push({ file, line: position?.start.line, src: url, alt: alt ?? '' });
    });
  }
  return pictures;
}

function missingDetails(file: string, tree: Root, content: Content): ContentProblem[] {
  if (entriesOf<Company | undefined>(content, 'company').every(({ data }) => data?.registrationNumber))
    return [];
  const problems: ContentProblem[] = [];
  const message = '<RegistrationNumber /> has nothing to show. Add registrationNumber to content/company.ts.';
  visit(tree, (node) => {
    if (isElement(node) && node.name === 'RegistrationNumber')
      problems.push({ file, line: node.position?.start.line, message });
  });
  return problems;
}

/** Throws the mistakes of all MDX bodies at once, or returns their links. */
export function checkProse(content: Content): WrittenLink[] {
  const problems: ContentProblem[] = [];
  const links = content.entries.flatMap(({ file, body, address }) => {
    if (body === undefined) return [];
    try {
      const tree = parseProse(file, body);
      problems.push(...missingDetails(file, tree, content));
      return linksIn(
        file,
        unlink(tree, (href) => content.isLeftOut(href, address)),
      );
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  if (problems.length > 0) throw new ContentError(problems);
  return links;
}
