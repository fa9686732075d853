import { Journey } from '../../journeys/journey.ts';
import { writePin } from './steps.ts';
import { Visit } from './visit.ts';

/** Plays the steps in the browser and on the machines, and compares the two after each. */
export async function playPath(path, fixtures, testInfo) {
  await testInfo.attach('Steps', { body: writePin(path) });
  const visit = path.checks === 'promises' ? await Journey.begin(path, fixtures) : new Visit(path, fixtures);
  for (const step of path.steps) await visit.take(step);
  await visit.letScriptsArrive();
  // A journey goes on when the screen differs, so what its machines passed through may never have been on the screen.
  const covered = visit instanceof Journey ? {} : visit.covered;
  await testInfo.attach('Covered', { body: JSON.stringify(covered, null, 2) });
}
