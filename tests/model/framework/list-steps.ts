import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { addressOf, loadModel, modelNames } from './models.ts';
import { interruptions } from './moves.ts';
import { nameAmong } from './names.ts';
import { isPinFile, parsePin } from './pinned.ts';
import { siteSteps } from './site-steps.ts';
import { writePin } from './steps.ts';

function columns(rows) {
  const width = Math.max(...rows.map(([first]) => first.length));
  return rows.map(([first, second]) => `  ${first.padEnd(width)}  ${second}`.trimEnd()).join('\n');
}

async function overview() {
  const models = await Promise.all(modelNames.map(loadModel));
  return [
    'Models. For the steps of one: npm run model:steps -- quiz',
    columns(models.map((model) => [model.name, `${addressOf(model)} (${model.screens.join(', ')})`])),
    '\nSteps that any pin may take:',
    columns(
      Object.entries(siteSteps).map(([says, { takes, does }]) => [
        takes ? `${says}: <${takes.name}>` : says,
        does,
      ]),
    ),
  ].join('\n');
}

async function stepsOf(name) {
  const model = await loadModel(nameAmong(name, modelNames, 'model'));
  const notesOn = ({ tap, on }) => [tap && 'also with ", twice"', on && `only on ${on.join(', ')}`];
  return [
    `Steps of ${model.name}, which begins at ${addressOf(model)}:`,
    columns(
      [...model.moves, ...interruptions(model)].map((move) => [
        move.says,
        notesOn(move).filter(Boolean).join('; '),
      ]),
    ),
  ].join('\n');
}

async function pinAsRead(file) {
  const path = resolve(process.env.INIT_CWD ?? '.', file);
  if (!existsSync(path)) throw new Error(`There is no file ${path}.`);
  const pin = await parsePin(readFileSync(path));
  if (pin.fault) throw new Error(`${file}, at ${pin.at}\n${pin.fault}`);
  return writePin(pin).trimEnd();
}

const asked = process.argv.slice(2).filter((word) => !['--help', '-h'].includes(word));
if (asked.length === 0) console.log(await overview());
for (const name of asked) {
  try {
    console.log(await (isPinFile(name) ? pinAsRead(name) : stepsOf(name)));
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
