import { readdir, readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type AnyStateMachine, type AnyStateNode, StateMachine } from 'xstate';
import { toMermaid } from './mermaid.ts';
import { nameOf, pathOf, statesOf, transitionsOf, triggerOf } from './statechart.ts';

export const machinesPagePath = 'docs/machines.md';

const marker =
  '<!-- The rest is generated from machines/*.ts by `npm run docs:machines`. A test fails while it is out of date. -->';

export async function findMachines() {
  const files = (await readdir('machines')).filter((file) => file.endsWith('.ts')).sort();
  const found: { file: string; machine: AnyStateMachine }[] = [];
  for (const file of files) {
    const exported = Object.values(await import(pathToFileURL(resolve('machines', file)).href));
    const machine = exported.find((value) => value instanceof StateMachine);
    if (!machine)
      throw new Error(`machines/${file} exports no machine. Rules that are not one go in domain/.`);
    found.push({ file, machine });
  }
  return found;
}

function effectsOf(node: AnyStateNode): string[] {
  // XState adds actions of its own, as functions, to start and cancel delays.
  const named = (actions: readonly unknown[]) =>
    actions.filter((action) => typeof action !== 'function').map(nameOf);
  const effects: [when: string, what: string[]][] = [
    ['entry', named(node.entry)],
    ['invoke', node.invoke.map(({ src }) => nameOf(src))],
    ...transitionsOf(node)
      .filter(({ target }) => !target)
      .map((transition): [string, string[]] => [triggerOf(transition), named(transition.actions)]),
    ['exit', named(node.exit)],
  ];
  return effects
    .filter(([, what]) => what.length > 0)
    .map(([when, what]) => `- In ${pathOf(node)}, \`${when}\`: ${what.join(', ')}`);
}

function section(file: string, machine: AnyStateMachine): string {
  const effects = statesOf(machine.root).flatMap(effectsOf);
  return [
    `## ${machine.id}`,
    `[machines/${file}](../machines/${file}). ${machine.root.description ?? ''}`.trim(),
    `\`\`\`mermaid\n${toMermaid(machine)}\n\`\`\``,
    ...(effects.length > 0 ? [effects.join('\n')] : []),
  ].join('\n\n');
}

export async function machinesPage(): Promise<string> {
  const sections = (await findMachines()).map(({ file, machine }) => section(file, machine));
  const [introduction] = (await readFile(machinesPagePath, 'utf8')).split(`\n\n${marker}`);
  return `${[introduction, marker, ...sections].join('\n\n')}\n`;
}
