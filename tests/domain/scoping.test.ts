import { fc, test as propertyTest } from '@fast-check/vitest';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { schema } from '#content/schemas/scoping.ts';
import shipped from '#content/scoping.ts';
import {
  fitsQuestions,
  hasProblems,
  problemsOf,
  reachableStep,
  withAnswer,
} from '#domain/scoping/answers.ts';
import { briefOf, briefText } from '#domain/scoping/brief.ts';
import { isDay, judgeDeadline, workingDaysUntil } from '#domain/scoping/deadline.ts';
import { estimate } from '#domain/scoping/estimate.ts';
import { allSteps, stepsFor } from '#domain/scoping/questionnaire.ts';
import { answered, content } from '../support/scoping.ts';

const monday = '2027-01-04';
const letterhead = { title: 'A brief', company: 'Acme', address: 'https://acme.in/scope' };
const stepOf = (id) => allSteps(content).find((step) => step.id === id);

describe.each([
  ['a small questionnaire', content],
  ['content/scoping.ts', { days: content.days, ...shipped }],
])('the estimate, for %s', (_, questions) => {
  const sizes = questions.targets.flatMap((target) => target.sizes);
  const anyAnswers = fc.record({
    what: fc.subarray(questions.targets.map(({ id }) => id)),
    environment: fc.constantFrom(['staging'], ['production'], ['unknown']),
    'api-of-web': fc.constantFrom(['own'], ['separate'], ['unknown']),
    'api-of-mobile': fc.constantFrom(['tested'], ['left-out'], ['absent']),
    ...Object.fromEntries(
      sizes.map(({ id, options }) => [id, fc.constantFrom(...options, 'unknown').map((size) => [size])]),
    ),
  });
  const totalOf = (answers) => estimate(questions, answers, questions.days).total;
  function expectNoFewerDays(before, after) {
    expect(totalOf(after)[0]).toBeGreaterThanOrEqual(totalOf(before)[0]);
    expect(totalOf(after)[1]).toBeGreaterThanOrEqual(totalOf(before)[1]);
  }

  propertyTest.prop([anyAnswers, fc.constantFrom(...questions.targets)])(
    'another target never gives fewer days',
    (answers, { id }) => expectNoFewerDays(answers, { ...answers, what: [...answers.what, id] }),
  );

  propertyTest.prop([anyAnswers, fc.constantFrom(...sizes)])(
    'nor does a larger size, or production',
    (answers, { id, options }) => {
      for (const [place, larger] of options.slice(1).entries())
        expectNoFewerDays({ ...answers, [id]: [options[place]] }, { ...answers, [id]: [larger] });
      expectNoFewerDays(
        { ...answers, environment: ['staging'] },
        { ...answers, environment: ['production'] },
      );
    },
  );

  propertyTest.prop([
    anyAnswers,
    fc.constantFrom('environment', 'api-of-web', 'api-of-mobile', ...sizes.map(({ id }) => id)),
  ])('"I don’t know" only widens the range', (answers, id) => {
    fc.pre(stepsFor(questions, answers).every((step) => !step.target || !hasProblems(step, answers)));
    const [known, vague] = [totalOf(answers), totalOf({ ...answers, [id]: ['unknown'] })];
    expect(vague[0]).toBeLessThanOrEqual(known[0]);
    expect(vague[1]).toBeGreaterThanOrEqual(known[1]);
  });

  propertyTest.prop([anyAnswers])('the lines add up to the total', (answers) => {
    const { lines, total } = estimate(questions, answers, questions.days);
    expect([0, 1].map((end) => lines.reduce((sum, { days }) => sum + days[end], 0))).toEqual(total);
    expect(total[0]).toBeLessThanOrEqual(total[1]);
  });
});

describe('the brief', () => {
  const brief = (answers, from = content) => briefOf(from, { ...answered, ...answers }, monday);

  test('as text holds every answer, the working, and what to prepare', () => {
    const answers = {
      what: ['web', 'code'],
      lines: ['unknown'],
      rules: ['sebi'],
      deadline: ['2027-01-08'],
      note: [' The\nblog '],
    };
    expect(briefText(brief(answers), content.brief, letterhead)).toBe(`A brief
4 January 2027 · Acme · https://acme.in/scope

Answers
- Reason: Audit
- Rules: SEBI
- Targets: Web; Code
- Web, roles: 1 or 2
- Code, lines: Not known
- Environment: Production
- Deadline: 8 January 2027
- Excluded: Payments
- Also: The
  blog

Needs empanelment. We claim none.

Too soon. 8 January 2027: 4 working days, for 9 working days.

Services
- Pentest (Web): By hand.
- Review (Code): By eye.

Days
- Planning = 1
- Web: groundwork = 2 to 3
- Web, roles: 1 or 2 = 1 to 2
- Code: groundwork = 1
- Code, lines: Not known = 2 to 20
- Live = 0.5 to 1
- Report: 20% of the above, rounded up, at least 1 = 1.5 to 6
- Total = 9 to 34

No quote. Samples. Spans all sizes.

A retest after your fixes is not counted in the total. Ask whether the proposal includes one.

Prepare
- Permission
- Accounts
- Repositories

Receive
- Findings
- Letter
- Diffs`);
  });

  test('leaves out answers that no longer apply', () => {
    const { answers, days } = brief({ what: ['code'], lines: ['Up to 10'] });
    expect(answers.map(({ label }) => label)).toEqual([
      'Reason',
      'Rules',
      'Targets',
      'Code, lines',
      'Deadline',
      'Excluded',
    ]);
    expect(days.total).toEqual([5, 7.5]);
  });

  test('counts staging as nothing, and an unknown environment as up to production', () => {
    const lineBeforeReport = (environment) => brief({ environment: [environment] }).days.lines.at(-2);
    expect(lineBeforeReport('staging').label).toBe('Web, roles: 1 or 2');
    expect(lineBeforeReport('unknown')).toEqual({ label: 'Maybe live', days: [0, 1], doubt: 'unknown' });
  });

  test('gives a retest days of its own, outside the total, once the owner has a figure', () => {
    const withRetest = { ...content, days: { ...content.days, retestPercent: 50 } };
    expect(brief({}, withRetest).retest).toMatch(/takes 1.5 to 2.5 days more/);
    expect(brief({}, withRetest).days.total).toEqual(brief({}).days.total);
    expect(brief({}, { ...content, days: undefined }).retest).not.toMatch(/\d|total/);
  });

  test('warns that the largest size is open-ended, and calls confirmed figures no samples', () => {
    const confirmed = { ...content, days: { ...content.days, sample: undefined } };
    expect(brief({}, confirmed).remarks).toEqual(['No quote.']);
    expect(brief({ roles: ['More than 2'] }, confirmed).remarks).toEqual(['No quote.', 'May be more.']);
  });

  test('without figures has no days, and no verdict on the deadline', () => {
    const without = brief({ deadline: ['2027-01-05'] }, { ...content, days: undefined });
    expect(without).toMatchObject({ days: undefined, remarks: ['Ask us.'] });
    expect(without.deadline).toEqual({
      verdict: 'unestimated',
      title: '1 working day left.',
      text: 'Ask us.',
    });
    expect(briefText(without, content.brief, letterhead)).not.toContain('Days');
  });

  test('names the service that the visitor came from where it fits, and none that the site lacks', () => {
    const slugs = ({ services }) => services.map(({ slug }) => slug);
    expect(slugs(brief({ service: ['appsec'] }))).toEqual(['appsec']);
    expect(slugs(brief({ service: ['review'] }))).toEqual(['pentest']);
    expect(slugs(brief({}, { ...content, names: { appsec: 'AppSec' } }))).toEqual(['appsec']);
  });
});

describe('a deadline', () => {
  const day = fc.integer({ min: 20_000, max: 20_400 });
  const written = (days) => new Date(days * 86_400_000).toISOString().slice(0, 10);

  propertyTest.prop([day, day])(
    'leaves as many working days as a walk through the calendar finds',
    (today, deadline) => {
      let found = 0;
      for (let next = today + 1; next <= deadline; next++)
        if (new Date(written(next)).getUTCDay() % 6) found++;
      expect(workingDaysUntil(written(deadline), written(today))).toBe(found);
    },
  );

  test.each([
    ['2027-01-03', 'passed'],
    [monday, 'tooSoon'],
    ['2027-01-06', 'tooSoon'],
    ['2027-01-07', 'tight'],
    ['2027-01-10', 'tight'],
    ['2027-01-11', 'fits'],
  ])('on %s is %s for 3 to 5 days', (deadline, verdict) => {
    expect(judgeDeadline(deadline, monday, [3, 5])).toBe(verdict);
  });

  test('must be a real day', () => {
    const texts = ['2028-02-29', '2027-02-29', '20270-01-01', '+020270-01-01', '2027-1-4', ''];
    expect(texts.filter(isDay)).toEqual(['2028-02-29']);
  });
});

describe('answers', () => {
  test.each([
    ['why', {}, { why: 'Please choose one.' }],
    ['what', { what: [] }, { what: 'Please tick at least one.' }],
    ['deadline', {}, { deadline: 'Please give a date, or say that there is none.' }],
    [
      'deadline',
      { deadline: ['2027-01-03'] },
      { deadline: 'That date has passed. Please give a later one.' },
    ],
    [
      'deadline',
      { deadline: ['20270-01-03'] },
      { deadline: 'Please give a real date, with a year of four digits.' },
    ],
    ['deadline', { deadline: [monday] }, {}],
    ['excluded', { note: [' '] }, { excluded: 'Please tick at least one.' }],
    ['rules', { note: ['Text'] }, { rules: 'Please tick at least one.' }],
    ['excluded', { note: ['🙂'.repeat(2000)] }, {}],
    [
      'excluded',
      { note: ['x'.repeat(2001)] },
      { note: 'This is too long: 2001 characters, and the limit is 2000.' },
    ],
  ])('the step %s with %j has the problems %j', (id, answers, problems) => {
    expect(problemsOf(stepOf(id), answers, monday)).toEqual(problems);
  });

  test('"None" and the other ticks displace each other, and a second tick undoes the first', () => {
    const ticked = (...ids) =>
      ids.reduce((answers, id) => withAnswer(answers, stepOf('rules'), 'rules', id), {}).rules;
    expect(ticked('iso', 'sebi')).toEqual(['iso', 'sebi']);
    expect(ticked('iso', 'sebi', 'iso')).toEqual(['sebi']);
    expect(ticked('iso', 'none')).toEqual(['none']);
    expect(ticked('none', 'iso', 'no such option')).toEqual(['iso']);
  });

  test('"None of these" never stands beside a written exclusion, and no tick erases the text', () => {
    const step = stepOf('excluded');
    expect(withAnswer({ excluded: ['none'] }, step, 'note', 'The blog').excluded).toEqual([]);
    expect(withAnswer({ excluded: ['none'] }, step, 'note', ' ').excluded).toEqual(['none']);
    expect(withAnswer({ excluded: ['payments'] }, step, 'note', 'The blog').excluded).toEqual(['payments']);
    const both = withAnswer({ ...answered, note: ['The blog'] }, step, 'excluded', 'none');
    expect(problemsOf(step, both).excluded).toMatch(/untick “None”, or delete the text/);
    expect(
      briefOf(content, both, monday)
        .answers.slice(-2)
        .map(({ answer }) => answer),
    ).toEqual(['No date', 'The blog']);
  });

  test('every size can be answered with "I don’t know"', () => {
    const sizes = allSteps(shipped).flatMap(({ target, questions }) => (target ? questions : []));
    expect(new Set(sizes.map(({ options }) => options.at(-1).label))).toEqual(new Set([shipped.unknown]));
  });

  test('no step is reached past an unanswered one, or past an incident', () => {
    expect(stepsFor(content, answered).map(({ id }) => id)).toEqual([
      'why',
      'rules',
      'what',
      'size-web',
      'environment',
      'deadline',
      'excluded',
    ]);
    expect(reachableStep(content, answered, 'deadline')).toBe('deadline');
    expect(reachableStep(content, { ...answered, roles: undefined }, 'brief')).toBe('size-web');
    expect(reachableStep(content, { ...answered, why: ['incident'] }, 'brief')).toBe('why');
  });

  test('to a question or option that has gone do not fit', () => {
    expect(fitsQuestions(content, { ...answered, service: ['any'], note: ['Any'] })).toBe(true);
    expect(fitsQuestions(content, { ...answered, roles: ['1 to 3'] })).toBe(false);
    expect(fitsQuestions(content, { ...answered, pages: ['1'] })).toBe(false);
  });
});

test('the schema refuses figures that would break those promises', () => {
  const { id, options } = shipped.targets[0].sizes[0];
  const messageFor = (ranges) => {
    const days = { ...content.days, ...shipped.days, sizes: { ...shipped.days?.sizes, [id]: ranges } };
    return v.safeParse(schema, { ...shipped, days }).issues?.[0].message;
  };
  expect(messageFor(options.map((_, place) => [9 - place, 9]))).toMatch(/cannot take fewer days/);
  expect(messageFor(options.map(() => [2, 1]))).toMatch(/smaller figure first/);
  expect(messageFor([])).toContain(`days.sizes.${id}`);
});
