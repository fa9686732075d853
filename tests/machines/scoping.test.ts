import { fc, test as propertyTest } from '@fast-check/vitest';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { problemsOf } from '#domain/scoping/answers.ts';
import { fittingServices } from '#domain/scoping/brief.ts';
import { stepsFor } from '#domain/scoping/questionnaire.ts';
import { scopingMachine } from '#machines/scoping.ts';
import { answered, anyAnswer, anyEvents, content, toBrief } from '../support/scoping.ts';

const today = '2027-01-04';
const next = { type: 'next' };
const answer = (question, value) => ({ type: 'answer', question, value });
const link = (service) => ({ type: 'open', today, service });
const change = (step) => ({ type: 'change', step });
const back = { type: 'back' };
const anyService = fc.constantFrom('pentest', 'appsec', 'review');
const servicesIn = ({ answers }) =>
  fittingServices(content, answers).flatMap(({ slug, covers }) =>
    covers.map((target) => `${slug}: ${target}`),
  );

function after(events, saved) {
  const actor = createActor(scopingMachine, { input: { questionnaire: content, saved } });
  const emitted = [];
  actor.on('*', ({ type }) => emitted.push(type));
  actor.start();
  for (const event of events) actor.send(event);
  const state = actor.getSnapshot();
  return { ...state.context, tags: [...state.tags], emitted };
}

propertyTest.prop([anyEvents])(
  'every step before the one on screen is answered, and before the brief all are',
  (events) => {
    const { step, answers, tags } = after(events);
    const steps = stepsFor(content, answers);
    const place = step === 'brief' ? steps.length : steps.findIndex(({ id }) => id === step);
    expect(place).toBeGreaterThanOrEqual(0);
    expect(tags.includes('brief')).toBe(step === 'brief' && !tags.includes('offer'));
    // The browser's Forward can pass a tick that contradicts the text, and the brief then leaves the tick out.
    const consistent = answers.note ? { ...answers, excluded: [] } : answers;
    for (const earlier of steps.slice(0, place)) expect(problemsOf(earlier, consistent)).toEqual({});
    if (answers.why?.[0] === 'incident') expect(step).toBe('why');
  },
);

propertyTest.prop([anyEvents])('moving between steps loses no answer', (events) => {
  const start = after(events);
  // Back ends a change, which has its own property. Going on from the targets makes a link's the visitor's.
  fc.pre(!start.beforeChange && !start.answers.suggested);
  const moves = [back, next, { type: 'open', today, step: 'why' }, change('what')];
  expect(after([...events, ...moves]).answers).toEqual(start.answers);
});

propertyTest.prop([anyEvents, fc.option(anyService, { nil: undefined })])(
  'no link changes an answer of the visitor’s, or the services for their targets',
  (events, service) => {
    const [start, linked] = [after(events), after([...events, link(service)])];
    const { service: _, what, suggested, ...given } = start.answers;
    expect(linked.answers).toMatchObject(given);
    if (what?.length > 0 && !suggested) expect(linked.answers).toEqual(start.answers);
  },
);

propertyTest.prop([anyEvents, anyService])(
  'a link’s service is listed, or is offered; adding it takes no service from any target',
  (events, service) => {
    const linked = after([...events, link(service)]);
    const added = after([...events, link(service), { type: 'addService' }]);
    expect(servicesIn(linked).join().includes(service)).toBe(!linked.tags.includes('offer'));
    expect(servicesIn(added).join()).toContain(service);
    expect(servicesIn(added)).toEqual(expect.arrayContaining(servicesIn(linked)));
  },
);

propertyTest.prop([
  fc.constantFrom(...stepsFor(content, answered).map(({ id }) => id)),
  fc.array(anyAnswer, { maxLength: 20, size: 'max' }),
  fc.constantFrom(back, { type: 'open', today, step: 'brief' }),
])(
  'after Change, either Back returns to the brief, unless new text is in question',
  (step, answers, goBack) => {
    const changing = [link(), ...toBrief, change(step), ...answers];
    const end = after([...changing, goBack]);
    const isInQuestion = end.answers.note && end.answers.excluded.includes('none');
    expect(end.tags).toEqual([isInQuestion ? 'revising' : 'brief']);
    if (end.remark) expect(end.answers).toEqual(answered);
    else expect(end.answers).toEqual(after(changing).answers);
  },
);

test('the steps lead to the brief, and Back leads out of it', () => {
  expect(after(toBrief)).toMatchObject({
    step: 'brief',
    tags: ['brief'],
    answers: answered,
    emitted: Array(7).fill('moved'),
  });
  expect(after([...toBrief, { type: 'back' }, { type: 'back' }])).toMatchObject({
    step: 'deadline',
    tags: [],
  });
  expect(after([{ type: 'back' }, { type: 'undo' }, answer('rules', 'iso')])).toMatchObject({
    step: 'why',
    answers: {},
    emitted: [],
  });
});

test('Continue is refused with a reason, which goes once it is mended', () => {
  expect(after([next])).toMatchObject({
    step: 'why',
    problems: { why: 'Please choose one.' },
    emitted: ['refused'],
  });
  expect(after([next, answer('why', 'audit')]).problems).toEqual({});
  const pastDate = [{ type: 'open', today }, ...toBrief.slice(0, 10), answer('deadline', '2027-01-03')];
  expect(after(pastDate).problems).toEqual({});
  expect(after([...pastDate, next, answer('deadline', '2027-01-02')]).problems.deadline).toMatch(
    /has passed/,
  );
  expect(after([...pastDate, next, { type: 'back' }]).problems).toEqual({});
});

test('an incident goes to the emergency guide', () => {
  expect(after([answer('why', 'incident'), next])).toMatchObject({ step: 'why', emitted: ['emergency'] });
});

test('a change from the brief asks only what is new, and returns', () => {
  const adding = [...toBrief, { type: 'change', step: 'what' }, answer('what', 'code'), next];
  expect(after(adding)).toMatchObject({
    step: 'size-code',
    tags: ['revising'],
    emitted: Array(9).fill('moved'),
  });
  expect(after([...adding, answer('lines', 'unknown'), next]).tags).toEqual(['brief']);
  expect(after([...adding, { type: 'open', today, step: 'size-code' }]).tags).toEqual(['revising']);
  expect(after([...adding, { type: 'open', today, step: 'what' }]).tags).toEqual(['revising']);
});

test('Back keeps a change that is whole, drops one that is not, and never drops text', () => {
  expect(after([...toBrief, change('environment'), answer('environment', 'staging'), back])).toMatchObject({
    step: 'brief',
    answers: { environment: ['staging'] },
    remark: undefined,
  });
  const dropped = after([...toBrief, change('what'), answer('what', 'web'), back]);
  expect([dropped.step, dropped.remark, dropped.answers]).toEqual(['brief', 'changeDropped', answered]);
  const note = 'x'.repeat(2001);
  expect(after([...toBrief, change('excluded'), answer('note', note), back])).toMatchObject({
    step: 'excluded',
    tags: ['revising'],
    answers: { note: [note] },
    problems: { note: expect.stringContaining('too long') },
  });
});

test('a link that was merely opened leaves nothing for the next, and Back to it brings its own', () => {
  expect(after([link('review'), link()]).answers).toEqual({});
  expect(after([link('review'), link('gone')]).answers).toEqual({});
  expect(after([link('review'), link('appsec')]).answers).toEqual(after([link('appsec')]).answers);
  const backToFirst = { ...link('review'), step: 'why' };
  expect(after([link('review'), link('appsec'), backToFirst]).answers.what).toEqual(['code']);
});

test('a link’s target is the visitor’s once they go on with it or touch it', () => {
  const atTargets = [link('review'), ...toBrief.slice(0, 4)];
  expect(after([...atTargets, link('appsec')])).toMatchObject({ tags: [], answers: { what: ['web'] } });
  for (const owning of [
    [next, back],
    [answer('what', 'code'), answer('what', 'code')],
  ])
    expect(after([...atTargets, ...owning, link('appsec')])).toMatchObject({
      tags: ['offer'],
      answers: { what: ['code'] },
    });
});

test('a second service is added, begun anew or turned down', () => {
  const offered = [...toBrief, link('review')];
  const added = [...offered, { type: 'addService' }];
  expect(after(added)).toMatchObject({ step: 'size-code', tags: ['revising'], offered: undefined });
  expect(servicesIn(after([...added, answer('lines', 'unknown'), next]))).toEqual([
    'pentest: Web',
    'review: Code',
  ]);
  expect(after([...added, back]).answers).toEqual(answered);

  const anew = [...offered, { type: 'startAfresh' }];
  expect([after(anew).step, after(anew).answers]).toEqual(['why', after([link('review')]).answers]);
  expect(after([...anew, { type: 'undo' }]).answers).toEqual(answered);

  for (const leaving of [{ type: 'keepAnswers' }, link(), link('pentest')]) {
    const { tags, answers } = after([...offered, leaving]);
    expect([tags, answers]).toEqual([['brief'], answered]);
  }
});

test('a service added for the same target is listed beside the first, and can be unticked', () => {
  const added = [...toBrief, link('appsec'), { type: 'addService' }];
  expect([after(added).step, servicesIn(after(added))]).toEqual(['brief', ['pentest: Web', 'appsec: Web']]);
  const unticked = after([...added, change('size-web'), answer('services-of-web', 'pentest'), next]);
  expect([unticked.step, servicesIn(unticked)]).toEqual(['brief', ['appsec: Web']]);
});

test('a link that opens in the middle says why, until the next move', () => {
  const resumed = [...toBrief.slice(0, 6), link()];
  expect(after([...resumed, { type: 'open', today, step: 'size-web' }]).remark).toBe('resumed');
  for (const events of [[...resumed, back], [link()], [...toBrief, link()]])
    expect(after(events).remark).toBeUndefined();
});

test('starting afresh can be undone until something new is answered', () => {
  const afresh = [...toBrief, { type: 'startAfresh' }, { type: 'startAfresh' }];
  expect(after(afresh)).toMatchObject({ step: 'why', discarded: answered });
  expect(after(afresh).answers).toEqual({});
  expect(after([...afresh, { type: 'undo' }])).toMatchObject({
    step: 'brief',
    answers: answered,
    discarded: undefined,
    emitted: Array(10).fill('moved'),
  });
  expect(after([...afresh, answer('why', 'audit'), { type: 'undo' }]).answers).toEqual({ why: ['audit'] });
});

test('answers to questions that have since changed start afresh', () => {
  const saved = { version: 1, answers: { ...answered, roles: ['1 to 9'] }, step: 'brief', isRevising: true };
  const { step, answers, tags } = after([], saved);
  expect({ step, answers, tags }).toEqual({ step: 'why', answers: {}, tags: [] });
});

test.each([
  ['brief', false],
  ['rules', true],
])(
  'a record at %s with none of the optional fields opens whole, and leads to its brief',
  (step, isRevising) => {
    const answers = { ...answered, service: ['appsec'], excluded: ['none'], note: ['The blog'] };
    const end = after([link(), ...(isRevising ? [back] : [])], { version: 1, answers, step, isRevising });
    expect([end.tags, end.answers]).toEqual([['brief'], answers]);
  },
);

test('Back is no dead end in a change whose record does not hold the brief from before it', () => {
  const saved = {
    version: 1,
    answers: { ...answered, what: ['web', 'code'] },
    step: 'size-code',
    isRevising: true,
  };
  expect(after([link(), back], saved).step).toBe('size-web');
});

test('the history’s step of a change leads back to the brief again', () => {
  const returned = [...toBrief, { type: 'open', today, step: 'why', isChange: true }];
  expect(after(returned)).toMatchObject({ step: 'why', tags: ['revising'] });
  for (const move of [next, back]) expect(after([...returned, move]).tags).toEqual(['brief']);
});
