import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'Endpoint Detection & Response',
  summary: 'An agent on every laptop and server, tuned and managed so that one infected machine stays one.',
  icon: 'laptop',
  group: 'defensive',
  order: 3,
  headline: 'Stop it on the first laptop.',
  lead: 'Intruders use the tools that are already on your machines, so there may be no virus to find. EDR records what each program does. We deploy it, tune it and act on what it sees.',
  actions: [
    { label: 'Protect your endpoints', href: '/contact' },
    { label: 'All services', href: '/services' },
  ],
  emergency: { label: 'See the first steps for ransomware', href: '/emergency/ransomware' },
  figure: {
    kind: 'process-tree',
    title: 'ACCOUNTS-07',
    caption: 'All four programs are genuine and signed. What gives the attack away is which one started which.',
    items: [
      { process: 'outlook.exe', text: 'Receives an “overdue invoice”' },
      { process: 'excel.exe', text: 'Runs the attachment’s macro', severity: 'medium' },
      { process: 'powershell.exe', text: 'Starts hidden, fetches a script', severity: 'high' },
      { process: 'vssadmin.exe', text: 'Tries to delete restore points', severity: 'critical' },
    ],
    responses: [
      { icon: 'ban', text: 'Processes ended' },
      { icon: 'unplug', text: 'Laptop isolated' },
      { icon: 'search', text: 'Fleet searched' },
    ],
  },
  sections: [
    {
      kind: 'columns',
      id: 'when',
      eyebrow: 'When you need this',
      items: [
        { title: 'People work from anywhere', text: 'A machine infected at home or at a branch cannot be unplugged by someone at head office.' },
        { title: 'You own EDR and nobody opens it', text: 'It is still in audit mode, with thousands of alerts and half the servers missing.' },
        { title: 'Your insurer is asking', text: 'The proposal form wants to know what share of your machines is covered, and who responds.' },
      ],
    },
    {
      kind: 'cards',
      id: 'services',
      eyebrow: 'What we do',
      items: [
        { icon: 'activity', title: 'Behavioural detection', text: 'Rules for what attackers do, tuned to what your staff do.', points: ['Office documents that start a shell', 'Programs that read passwords from memory'] },
        { icon: 'unplug', title: 'Containment', text: 'A machine is cut off from everything but our console, wherever it is.', points: ['Processes ended and files quarantined', 'Scheduled tasks and start-up entries removed'] },
        { icon: 'search', title: 'Threat hunting', text: 'One question, asked of every machine at once.', points: ['Who else opened that attachment?', 'Which remote-access tools are installed?'] },
        { icon: 'shield-check', title: 'Fleet health', text: 'Ransomware is often launched from the one machine with no agent.', points: ['Agents compared with your directory', 'Tamper protection and exclusions reviewed'] },
      ],
    },
    {
      kind: 'table',
      id: 'versus-antivirus',
      folded: true,
      eyebrow: 'EDR or antivirus?',
      title: 'The same morning, with each.',
      columns: ['What happens', 'Antivirus alone', 'Managed EDR'],
      items: [
        ['Known malware arrives', 'Blocks the file', 'Blocks the file and shows where it came from'],
        ['A stolen password is used with built-in tools', 'Usually sees nothing wrong', 'Flags the unusual chain of commands'],
        ['You ask what else was touched', 'Has no record', 'Has the processes, files and connections'],
        ['The laptop is in another city', 'Someone phones the user', 'It is isolated from the console'],
      ],
    },
    {
      kind: 'timeline',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'Rolled out in rings, so that work goes on.',
      lead: 'An agent runs deep in the operating system. We treat its installation, and its updates, as changes that could break something.',
      items: [
        { title: 'Count the fleet', text: 'Directory, device management and network records are compared to find every machine.' },
        { title: 'Pilot without blocking', text: 'A few machines from each department show what your accounting and design software normally does.' },
        { title: 'Widen ring by ring', text: 'Laptops, then ordinary servers, then critical ones, each with a way back.' },
        { title: 'Turn on blocking, and test it', text: 'Harmless simulations confirm that detection and isolation both work.' },
        { title: 'Operate', text: 'We investigate alerts, hunt across the fleet and chase agents that have gone quiet.' },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Coverage list', text: 'Each machine as protected, silent or unable to run an agent, with a plan for the last two.' },
        { title: 'Documented policies', text: 'Settings for each group of machines, and the reason for every exclusion.' },
        { title: 'Incident write-ups', text: 'The process tree, the cause, and whether the machine is safe to return or must be rebuilt.' },
      ],
      needs: [
        'A count of machines by operating system',
        'A way to push software, such as Intune or Group Policy',
        'Pilot users from each department',
        'The servers that we must never isolate without a call',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'Will it slow our machines down?', answer: 'Office work is seldom affected. Build servers and databases can be, so we measure them in the pilot and exclude narrowly, never a whole drive.' },
        { question: 'Can you see what employees are doing?', answer: 'The agent records programs, commands, file names and connections. We use that for security only, and do not record screens or keystrokes. Tell your staff before the rollout.' },
        { question: 'What about machines too old for an agent?', answer: 'They go on a network segment of their own, with only the connections that they need, and are watched from the firewall.' },
        { question: 'Is this the same as SOC monitoring?', answer: 'It is one part of it. EDR sees laptops and servers. A mailbox or a cloud account can be taken over without touching either, and that needs the wider watch of a SOC.' },
      ],
    },
  ],
  tryIt: [
    { label: 'Guide: ransomware', text: 'The first steps, to read before you need them', href: '/emergency/ransomware' },
    { label: 'Challenge: Bones in the memory', text: 'See what a computer’s memory keeps', href: '/haunted-hex/practice/bones-in-the-memory' },
  ],
  closing: {
    title: 'How many of your machines have no agent?',
    text: 'Tell us the size of the fleet and what runs on it today. You may already own the licence that you need.',
    actions: [
      { label: 'Protect your endpoints', href: '/contact' },
      { label: 'All services', href: '/services' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
