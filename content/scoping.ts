import company from './company.ts';
import type { Scoping } from './schemas/scoping.ts';

const notEmpanelled = `${company.name} does not claim to be empanelled by CERT-In.`;
const stillEmpanelled = 'Is it still true that you are not empanelled by CERT-In?';

const scoping: Scoping = {
  meta: {
    title: 'Scope a test',
    description: 'Answer a few short questions and get a brief for a security test: the services that fit, what to prepare and what you receive. No e-mail address needed.',
  },
  hero: {
    eyebrow: 'About three minutes',
    title: 'Scope a test',
    lead: 'A few short questions give you a brief that any tester can quote from. You need no e-mail address to see it.',
  },
  why: {
    ask: 'Why do you need a test?',
    label: 'Reason',
    options: [
      { id: 'customer', label: 'A customer asked for one' },
      { id: 'audit', label: 'An audit is coming' },
      { id: 'launch', label: 'We are about to launch' },
      { id: 'routine', label: 'A routine check, or another reason' },
    ],
  },
  incident: {
    label: 'We have had an incident',
    hint: 'An attack, a fraud or a leak',
    title: 'A test can wait. The first hour cannot.',
    text: 'The emergency guide says what to do now, and whom to call.',
    action: { label: 'Open the emergency guide', href: '/emergency' },
  },
  rules: {
    ask: 'Whose rules must the test meet?',
    label: 'Rules to meet',
    hint: 'Tick all that apply.',
    options: [
      { id: 'iso', label: 'ISO 27001 or SOC 2' },
      {
        id: 'pci',
        label: 'PCI DSS',
        notice: {
          title: 'PCI DSS may also need scans by an approved vendor.',
          text: `Ask your bank or assessor whether your external scans must come from an Approved Scanning Vendor. ${company.name} does not claim to be one.`,
          confirm: 'Is it still true that you are not an Approved Scanning Vendor?',
        },
      },
      {
        id: 'sebi',
        label: 'SEBI',
        notice: {
          title: 'SEBI wants an auditor empanelled by CERT-In.',
          text: `${notEmpanelled} Our test can help you prepare, but it will not meet that requirement. CERT-In publishes the list of empanelled auditors.`,
          confirm: stillEmpanelled,
        },
      },
      {
        id: 'rbi',
        label: 'RBI',
        notice: {
          title: 'RBI’s rules may need an auditor empanelled by CERT-In.',
          text: `${notEmpanelled} Ask your compliance officer whether the direction that covers you needs one. If it does, our report will not meet it.`,
          confirm: stillEmpanelled,
        },
      },
      {
        id: 'irdai',
        label: 'IRDAI',
        notice: {
          title: 'IRDAI’s rules may need an auditor empanelled by CERT-In.',
          text: `${notEmpanelled} Ask your compliance officer whether the rules that cover you need one. If they do, our report will not meet them.`,
          confirm: stillEmpanelled,
        },
      },
      {
        id: 'government',
        label: 'Government hosting',
        notice: {
          title: 'Government hosting may need an auditor empanelled by CERT-In.',
          text: `${notEmpanelled} Ask the department or data centre whether it needs one. If it does, our report will not be enough.`,
          confirm: stillEmpanelled,
        },
      },
      {
        id: 'empanelled',
        label: 'A tender or customer asks for a CERT-In auditor',
        notice: {
          title: 'You need an auditor empanelled by CERT-In.',
          text: `${notEmpanelled} You can take this brief to a firm on CERT-In’s list.`,
          confirm: stillEmpanelled,
        },
      },
      { id: 'none', label: 'None of these', alone: true },
      {
        id: 'unknown',
        label: 'I don’t know',
        alone: true,
        notice: {
          title: 'Ask whether the tester must be empanelled by CERT-In.',
          text: `Some regulators and tenders require it, and whoever wants the report will know. ${notEmpanelled}`,
          confirm: stillEmpanelled,
        },
      },
    ],
  },
  what: { ask: 'What should be tested?', label: 'To be tested', hint: 'Tick all that apply.' },
  targets: [
    {
      id: 'web',
      label: 'Web app',
      hint: 'A site that people log in to',
      icon: 'globe',
      sizeTitle: 'How big is the web app?',
      sizes: [
        { id: 'web-roles', ask: 'How many roles?', label: 'Roles', hint: 'Kinds of user, such as customer, agent and administrator.', options: ['1 or 2', '3 to 5', 'More than 5'] },
        { id: 'web-screens', ask: 'How many screens?', label: 'Screens', hint: 'Count each kind of page or form once.', options: ['Up to 20', '21 to 60', 'More than 60'] },
      ],
      hasStaging: true,
      services: ['penetration-testing', 'application-security'],
      prepare: ['The web app’s address, and two test accounts in each role'],
    },
    {
      id: 'api',
      label: 'API',
      hint: 'REST, GraphQL or the like',
      icon: 'webhook',
      sizeTitle: 'How big is the API?',
      sizes: [
        { id: 'api-endpoints', ask: 'How many endpoints?', label: 'Endpoints', hint: 'Each operation in its documentation is one.', options: ['Up to 25', '26 to 75', '76 to 200', 'More than 200'] },
      ],
      hasStaging: true,
      services: ['penetration-testing', 'application-security'],
      prepare: ['An OpenAPI file or a Postman collection, with keys for each role'],
    },
    {
      id: 'mobile',
      label: 'Mobile app',
      hint: 'Android or iOS',
      icon: 'smartphone',
      sizeTitle: 'How big is the mobile app?',
      sizes: [
        { id: 'mobile-platforms', ask: 'On how many platforms?', label: 'Platforms', options: ['Android or iOS', 'Both'] },
        { id: 'mobile-screens', ask: 'How many screens?', label: 'Screens', hint: 'Count each once, even on two platforms.', options: ['Up to 15', '16 to 40', 'More than 40'] },
      ],
      hasStaging: true,
      services: ['application-security', 'penetration-testing'],
      prepare: ['Installable builds of the mobile app, test accounts and a way to receive OTPs'],
    },
    {
      id: 'network',
      label: 'Network',
      hint: 'Servers, firewalls, the office',
      icon: 'network',
      sizeTitle: 'How big is the network?',
      sizes: [
        { id: 'public-hosts', ask: 'How many hosts face the internet?', label: 'Public hosts', hint: 'Each public IP address in use is one.', options: ['None', 'Up to 10', '11 to 50', 'More than 50'] },
        { id: 'internal-hosts', ask: 'How many hosts inside should be tested?', label: 'Internal hosts', hint: 'Servers, computers and network devices, apart from those above.', options: ['None', 'Up to 50', '51 to 250', 'More than 250'] },
      ],
      services: ['penetration-testing', 'vulnerability-assessment'],
      prepare: ['The network’s address ranges, a list of fragile systems, and a VPN login for any internal hosts'],
    },
    {
      id: 'cloud',
      label: 'Cloud account',
      hint: 'AWS, Azure or Google Cloud',
      icon: 'cloud',
      sizeTitle: 'How much is in the cloud?',
      sizes: [
        { id: 'cloud-accounts', ask: 'How many accounts?', label: 'Accounts', hint: 'Azure calls them subscriptions, and Google projects.', options: ['1', '2 to 5', 'More than 5'] },
      ],
      services: ['vulnerability-assessment', 'penetration-testing'],
      prepare: ['A read-only role in each cloud account'],
    },
    {
      id: 'code',
      label: 'Source code',
      hint: 'Read for flaws, file by file',
      icon: 'file-code',
      sizeTitle: 'How much source code is there?',
      sizes: [
        { id: 'code-lines', ask: 'How many lines?', label: 'Lines', hint: 'Your own code, without libraries, tests and smart contracts.', options: ['Up to 20,000', '20,001 to 1 lakh', 'More than 1 lakh'] },
      ],
      services: ['source-code-review'],
      prepare: ['Read-only access to the repositories, and instructions that get the code to build'],
    },
    {
      id: 'contracts',
      label: 'Smart contracts',
      hint: 'Tokens, DeFi, bridges',
      icon: 'blocks',
      sizeTitle: 'How big are the smart contracts?',
      sizes: [
        { id: 'contract-lines', ask: 'How many lines?', label: 'Lines', hint: 'Without comments, tests and standard libraries.', options: ['Up to 500', '501 to 2,000', 'More than 2,000'] },
      ],
      services: ['web3-security'],
      prepare: ['A frozen commit of the contracts with its tests, and a description of what they are meant to do'],
    },
  ],
  unknown: 'I don’t know',
  environment: {
    ask: 'Production or staging?',
    label: 'Environment',
    hint: 'Staging lets a tester be rougher, if it runs the same code and settings.',
    staging: { title: 'Staging', text: 'A copy, with no real customers' },
    production: { title: 'Production', text: 'The live system' },
  },
  deadline: { ask: 'When do you need the report?', label: 'Deadline', field: 'Report needed by', none: 'No fixed date' },
  excluded: {
    ask: 'What must be left out?',
    label: 'Excluded',
    hint: 'Tick all that apply.',
    options: [
      { id: 'suppliers', label: 'Systems that our suppliers run' },
      { id: 'payments', label: 'Payments with real money' },
      { id: 'hours', label: 'Testing in business hours' },
      { id: 'none', label: 'None of these', alone: true },
    ],
  },
  note: { ask: 'Anything else to leave out', label: 'Also excluded', hint: 'Optional' },
  services: [
    {
      slug: 'penetration-testing',
      startsWith: 'web',
      why: 'A person attacks it by hand and proves each finding. This is what customers and auditors usually mean by a test.',
      receive: ['A record of what was tried, and a summary letter for customers who ask'],
    },
    {
      slug: 'application-security',
      startsWith: 'web',
      why: 'It works through the application role by role, against the OWASP standards and your own business rules.',
      receive: ['A table of what each role should and does reach, and an OWASP ASVS checklist'],
    },
    {
      slug: 'vulnerability-assessment',
      startsWith: 'network',
      why: 'It covers everything for known flaws and weak settings, and puts the fixes in order.',
      receive: ['An inventory of what was found running, and a ranked plan of fixes'],
    },
    {
      slug: 'source-code-review',
      startsWith: 'code',
      why: 'Reading the code finds missing checks that cannot be seen from outside.',
      receive: ['Flaws by file and line, each with a suggested change'],
    },
    {
      slug: 'web3-security',
      startsWith: 'contracts',
      why: 'A deployed contract is hard to patch, so flaws are found and proved on a fork of the chain first.',
      receive: ['An audit report tied to one commit, with a failing test for each serious finding'],
    },
  ],
  prepare: ['Written permission from the owner of each system', 'Someone whom the tester can call while the work goes on'],
  receive: ['A summary in plain words, for those who decide', 'Each finding with its severity, its evidence and how to fix it'],
  // The live edition shows no days until you have checked these and deleted `sample`.
  days: {
    planning: [0.5, 1],
    targets: { web: [2, 3], api: [1, 2], mobile: [1, 1.5], network: [0.5, 1], cloud: [1, 1.5], code: [1, 1.5], contracts: [1, 2] },
    sizes: {
      'web-roles': [[0.5, 1], [1.5, 2.5], [3, 5]],
      'web-screens': [[1, 2], [2.5, 4], [5, 9]],
      'api-endpoints': [[1, 2], [2.5, 4], [5, 8], [9, 14]],
      'mobile-platforms': [[1, 1.5], [2.5, 4]],
      'mobile-screens': [[1, 1.5], [2, 3], [3.5, 6]],
      'public-hosts': [[0, 0], [1, 2], [2, 4], [4, 8]],
      'internal-hosts': [[0, 0], [2, 3], [3, 6], [6, 12]],
      'cloud-accounts': [[1, 2], [2.5, 5], [5, 10]],
      'code-lines': [[2, 4], [5, 10], [10, 20]],
      'contract-lines': [[2, 3], [4, 9], [10, 20]],
    },
    production: [0.5, 1],
    reportingPercent: 20,
    retestPercent: 20,
    sample: true,
  },
  lines: {
    planning: 'Planning and kick-off',
    production: 'Extra care in production',
    eitherEnvironment: 'Extra care, if it is production',
    reporting: 'Report and review',
  },
  deadlineVerdicts: {
    passed: { title: 'Your deadline has passed.', text: 'It was {date}. Change it to see whether the work fits.' },
    tooSoon: {
      title: 'This does not fit your deadline.',
      text: '{date} is {left} away, and one tester needs at least {least}. Test less, move the date, or ask whether several testers can share the work.',
    },
    tight: {
      title: 'This may not fit your deadline.',
      text: '{date} is {left} away, and one tester may need up to {most}. That leaves no time to fix what is found.',
    },
    fits: {
      title: 'The estimate fits your deadline.',
      text: '{date} is {left} away, and one tester needs up to {most}. That counts no holidays, no wait for a start date and no time for your fixes.',
    },
    unestimated: {
      title: 'Your deadline is {left} away.',
      text: 'Ask any tester to confirm that the work fits before {date}, and leave time to fix what is found.',
    },
  },
  brief: {
    title: 'Your brief',
    services: 'Services that fit',
    days: 'Estimated tester-days',
    daysNote: 'A tester-day is one person’s working day. This is an estimate, not a quote.',
    sampleNote: 'These day figures are samples, which the company has not confirmed.',
    unknownNote: 'Each “I don’t know” is counted from the smallest size to the largest. An answer narrows the range.',
    largestNote: 'The largest size has no upper limit, so a very large system can take longer than this.',
    withoutDays: 'The number of days depends on the sizes that you gave. Send the brief to ask for an estimate.',
    prepare: 'What to prepare',
    receive: 'What you will receive',
    answers: 'Your answers',
  },
  send: {
    title: 'Send this brief to us',
    text: 'The whole brief goes with your message, every answer included.',
    message: 'Please look at the scoping brief below.',
    changed: 'This brief differs from the one that you sent. Send it again if we should have the new one.',
  },
  withoutScript: {
    title: 'The questions that a tester will ask',
    text: 'Turning answers into a brief needs JavaScript. Without it, put your answers in the message of the Free Security Assessment form.',
    action: { label: 'Go to the Free Security Assessment', href: '/security-assessment' },
  },
  confirm: 'Are these the questions that you ask, and is this what a client prepares and receives?',
};

export default scoping;
