import fc from 'fast-check';

const asked = (label) => ({ ask: `${label}?`, label });
const none = { id: 'none', label: 'None', alone: true };
const note = (title, text) => ({ title, text });

/** A small questionnaire, so that no rule's test depends on what the owner has written. */
export const content = {
  names: { pentest: 'Pentest', appsec: 'AppSec', review: 'Review' },
  why: { ...asked('Reason'), options: [{ id: 'audit', label: 'Audit' }] },
  incident: { label: 'Incident', hint: 'An attack', ...note('Go now.', 'To the guide.') },
  rules: {
    ...asked('Rules'),
    options: [
      { id: 'iso', label: 'ISO' },
      { id: 'sebi', label: 'SEBI', notice: note('Needs empanelment.', 'We claim none.') },
      none,
    ],
  },
  what: asked('Targets'),
  targets: [
    {
      id: 'web',
      label: 'Web',
      sizeTitle: 'Web size',
      sizes: [{ id: 'roles', ...asked('Roles'), options: ['1 or 2', 'More than 2'] }],
      hasStaging: true,
      services: ['pentest', 'appsec'],
      prepare: ['Accounts'],
    },
    {
      id: 'code',
      label: 'Code',
      sizeTitle: 'Code size',
      sizes: [{ id: 'lines', ...asked('Lines'), options: ['Up to 10', 'More than 10'] }],
      services: ['review'],
      prepare: ['Repositories'],
    },
  ],
  unknown: 'Not known',
  environment: {
    ...asked('Environment'),
    staging: note('Staging', 'A copy'),
    production: note('Production', 'Live'),
  },
  deadline: { ...asked('Deadline'), none: 'No date' },
  excluded: { ...asked('Excluded'), options: [{ id: 'payments', label: 'Payments' }, none] },
  note: asked('Also'),
  services: [
    { slug: 'pentest', startsWith: 'web', why: 'By hand.', receive: ['Letter'] },
    { slug: 'appsec', startsWith: 'web', why: 'By role.', receive: [] },
    { slug: 'review', startsWith: 'code', why: 'By eye.', receive: ['Diffs'] },
  ],
  prepare: ['Permission'],
  receive: ['Findings'],
  days: {
    planning: [1, 1],
    targets: { web: [2, 3], code: [1, 1] },
    sizes: {
      roles: [
        [1, 2],
        [3, 5],
      ],
      lines: [
        [2, 4],
        [10, 20],
      ],
    },
    production: [0.5, 1],
    reportingPercent: 20,
    sample: true,
  },
  lines: { planning: 'Planning', production: 'Live', eitherEnvironment: 'Maybe live', reporting: 'Report' },
  deadlineVerdicts: {
    passed: note('Passed.', '{date}'),
    tooSoon: note('Too soon.', '{date}: {left}, for {least}.'),
    tight: note('Tight.', '{most}'),
    fits: note('Fits.', '{most}'),
    unestimated: note('{left} left.', 'Ask us.'),
  },
  brief: {
    title: 'Brief',
    services: 'Services',
    days: 'Days',
    prepare: 'Prepare',
    receive: 'Receive',
    answers: 'Answers',
    daysNote: 'No quote.',
    sampleNote: 'Samples.',
    unknownNote: 'Spans all sizes.',
    largestNote: 'May be more.',
    withoutDays: 'Ask us.',
  },
};

export const answered = {
  why: ['audit'],
  rules: ['none'],
  what: ['web'],
  roles: ['1 or 2'],
  environment: ['production'],
  deadline: ['none'],
  excluded: ['payments'],
};

const answer = ([question, [value]]) => ({ type: 'answer', question, value });

/** The events that take a new visitor to the brief. */
export const toBrief = Object.entries(answered).flatMap((entry) => [answer(entry), { type: 'next' }]);

const anyStep = fc.constantFrom(
  'why',
  'rules',
  'what',
  'size-web',
  'size-code',
  'environment',
  'deadline',
  'excluded',
  'brief',
  'gone',
);
const otherAnswers = [
  ['why', ['incident']],
  ['what', ['code']],
  ['lines', ['unknown']],
  ['deadline', ['2020-01-01']],
  ['note', ['A note']],
  ['excluded', ['none']],
  ['services-of-web', ['pentest']],
];

export const anyAnswer = fc.constantFrom(...Object.entries(answered), ...otherAnswers).map(answer);

const anyEvent = fc.oneof(
  anyAnswer,
  fc
    .constantFrom('next', 'next', 'next', 'back', 'startAfresh', 'undo', 'addService', 'keepAnswers')
    .map((type) => ({ type })),
  anyStep.map((step) => ({ type: 'change', step })),
  fc
    .tuple(anyStep, fc.boolean())
    .map(([step, isChange]) => ({ type: 'open', today: '2027-01-04', step, isChange })),
  fc
    .constantFrom('review', 'pentest', 'appsec', undefined)
    .map((service) => ({ type: 'open', today: '2027-01-04', service })),
);

/** Some of the way to the brief, and then anything. */
export const anyEvents = fc
  .tuple(fc.nat(toBrief.length + 8), fc.array(anyEvent, { maxLength: 16, size: 'max' }))
  .map(([count, events]) => [...toBrief.slice(0, count), ...events]);
