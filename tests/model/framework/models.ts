import { readdirSync } from 'node:fs';
import { fromCallback, StateMachine } from 'xstate';
import { checkModel } from './check-model.ts';
import { nameAmong } from './names.ts';

const defaults = {
  screens: ['phone', 'desktop'],
  input: () => undefined,
  inView: () => [],
  toast: () => undefined,
  awayMs: 0,
  allows: [],
  notPlayed: {},
};

/** With no I/O of its own: a move says how each request ends. A child machine stays, and is played too. */
function withIdleActors(machine) {
  const idle = Object.entries(machine.implementations.actors).map(([name, logic]) => [
    name,
    logic instanceof StateMachine ? withIdleActors(logic) : fromCallback(() => {}),
  ]);
  return machine.provide({ actors: Object.fromEntries(idle) });
}

/** Each `tests/model/<name>-model.ts`. */
export const modelNames = readdirSync(new URL('..', import.meta.url)).flatMap(
  (file) => /^(.+)-model\.ts$/.exec(file)?.[1] ?? [],
);

/** `MODELS=quiz,game` plays only those. */
export const chosenNames = () =>
  process.env.MODELS?.match(/[^\s,]+/g)?.map((name) => nameAmong(name, modelNames, 'model')) ?? modelNames;

export async function loadModel(name) {
  const { default: model } = await import(`../${name}-model.ts`);
  checkModel(model, name);
  return {
    ...defaults,
    ...model,
    name,
    seed: process.env.MODEL_SEED ?? 'model',
    machine: withIdleActors(model.machine),
  };
}

export const addressOf = ({ address, seed }) => (typeof address === 'function' ? address(seed) : address);
