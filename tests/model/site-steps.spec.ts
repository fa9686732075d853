import { expect, test } from '../e2e/support/fixtures.ts';
import { screens } from './framework/screens.ts';
import { possibleSiteSteps } from './framework/site-steps.ts';
import { labelOf } from './framework/steps.ts';
import { Visit } from './framework/visit.ts';

test.use(screens.phone);

test('the site offers only steps that can be taken', async ({ page, context, site, problems }) => {
  const visit = new Visit({ screen: 'phone', seed: 'model' }, { page, context, site, problems });
  const offered = async () => (await possibleSiteSteps(visit)).map((step) => labelOf(step));

  await visit.take({ says: 'Open', value: '/terms' });
  const atFirst = await offered();
  expect(atFirst).toEqual(expect.arrayContaining(['Follow: Contact form', 'Open: /contact', 'Go offline']));
  expect(atFirst.filter((label) => /^(Go (Back|Forward|online)|Switch|Must)/.test(label))).toEqual([]);
  await expect(visit.take({ says: 'Go Back' })).rejects.toThrow('needs an earlier page');
  await expect(visit.take({ says: 'Follow', value: 'Contcat form' })).rejects.toThrow(
    'The nearest is "Contact form"',
  );

  await visit.take({ says: 'Follow', value: 'Contact form' });
  expect(await offered()).toContain('Go Back');
});
