import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'Red Team Operations',
  summary: 'A covert attack with one agreed goal, to learn whether your people and tools notice it and stop it.',
  icon: 'swords',
  group: 'offensive',
  order: 3,
  headline: 'Would you notice us?',
  lead: 'A penetration test looks for every flaw in a system. A red team picks one goal, such as your payment run, and goes for it quietly by any agreed route. What is being tested is your defence.',
  actions: [
    { label: 'Plan an operation', href: '/contact' },
    { label: 'All services', href: '/services' },
  ],
  figure: {
    kind: 'two-lanes',
    title: 'Two logs, day by day',
    caption: 'The debrief lays our log beside yours. Each gap becomes a detection to build.',
    lanes: ['Red team', 'Blue team'],
    items: [
      { time: 'D1', move: 'Phones the help desk for an MFA reset', response: 'Not questioned', noticed: false },
      { time: 'D3', move: 'Cracks a service account’s ticket', response: 'Logged, but no rule', noticed: false },
      { time: 'D6', move: 'Moves to the finance server', response: 'Alert raised, then closed', noticed: true },
      { time: 'D8', move: 'Opens the dummy payment file', response: 'No file auditing', noticed: false },
      { time: 'D9', move: 'Sends 2 GB of dummy data out', response: 'Caught and isolated', noticed: true },
    ],
  },
  sections: [
    {
      kind: 'columns',
      id: 'when',
      eyebrow: 'When you need this',
      items: [
        { title: 'Tests come back quiet', text: 'Each system passes on its own, but no one has tried the gaps between them.' },
        { title: 'You pay for a SOC', text: 'Its reports are green, and you have never seen it face someone who is trying to stay hidden.' },
        { title: 'The board is asking', text: 'A competitor was breached. You want to replay the same methods against yourself.' },
      ],
    },
    {
      kind: 'teams',
      id: 'teams',
      eyebrow: 'Team colours',
      title: 'What red teaming is, in three colours.',
      lead: 'It is a rehearsal of a real intrusion, across people, process and technology. Only a small control group on your side knows that it is happening.',
      items: [
        { colour: 'red', title: 'Red team', text: 'Us. We copy the methods of a group that targets your sector, and log every action to the second.' },
        { colour: 'blue', title: 'Blue team', text: 'Your defenders: the SOC, IT and the help desk. They respond as they would on any other day.' },
        { colour: 'purple', title: 'Purple team', text: 'Both at one table. We run a technique, they look for it, and the rule is tuned until it fires.' },
      ],
    },
    {
      kind: 'table',
      id: 'scenarios',
      eyebrow: 'Scenarios',
      columns: ['Scenario', 'We start', 'Defenders know?', 'Choose it to learn'],
      items: [
        ['Full-scope operation', 'Outside, with your name and nothing else', 'No', 'Whether a patient outsider can get in, reach the goal and leave'],
        ['Assumed breach', 'On one laptop, as an ordinary employee', 'No', 'How far one successful phishing mail would go'],
        ['Purple team exercise', 'Beside your analysts, with a list of techniques', 'Yes', 'Which attacks you can detect, and how to detect the rest'],
      ],
    },
    {
      kind: 'timeline',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'Seven phases, mapped to MITRE ATT&CK.',
      lead: 'Your control group approves each step that carries risk, and can pause the operation at any time.',
      note: { text: 'A full-scope operation usually runs for four to eight weeks.', sample: true },
      items: [
        { title: 'Planning', text: 'We agree the goal, the adversary to imitate, what is off limits, and a code word that tells our activity from a real attack.' },
        { title: 'Reconnaissance', text: 'Staff, suppliers, login portals and job advertisements tell us whom to approach and with what story.' },
        { title: 'Initial access', text: 'Phishing, a phone call or an exposed service. If none works, that is recorded in your favour and we continue from an agreed foothold.' },
        { title: 'Persistence', text: 'We set up a channel that survives a restart and looks like your ordinary traffic.' },
        { title: 'Escalation and movement', text: 'Credentials and trust between systems carry us towards the goal, one quiet step at a time.' },
        { title: 'The objective', text: 'We prove access with planted data. If nobody has noticed, we grow louder until someone does.' },
        { title: 'Clean-up and debrief', text: 'Every implant is removed. Both teams then walk through the two timelines together.' },
      ],
    },
    {
      kind: 'columns',
      id: 'why-us',
      eyebrow: 'Why choose us',
      title: 'Attackers who also sit on the other side.',
      items: [
        { title: 'We run a SOC', text: 'We know what an analyst’s queue looks like at night, so our advice comes as rules that can be lived with.' },
        { title: 'We investigate real cases', text: 'Our pretexts come from frauds seen in India: the changed bank account, the director on WhatsApp.' },
        { title: 'We blame no one', text: 'The report names the process that failed, never the employee who clicked.' },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Attack narrative', text: 'The route from first contact to the goal, with each point at which you could have stopped us.' },
        { title: 'Detection scorecard', text: 'Every technique marked as blocked, alerted, logged only or unseen, with the time you took to react.' },
        { title: 'Operator log', text: 'Timestamps, hosts, commands and file hashes, for your analysts to search against.' },
        { title: 'Rules for the gaps', text: 'Detection logic and the log sources that it needs.' },
      ],
      needs: [
        'A sponsor who can authorise attacks on staff and systems',
        'A control group of two or three who can keep a secret',
        'A goal whose loss would really hurt you',
        'Legal and HR approval of the social engineering allowed',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'Are we ready for one?', answer: 'Not if nobody watches your alerts, or if you have never had a penetration test. We would reach the goal quickly and you would learn little. Begin with a test or a purple team exercise.' },
        { question: 'What if you are caught on the first day?', answer: 'Then we watch whether the response really removes us. After that the control group gives us a new foothold, so that the later stages are tested too.' },
        { question: 'What if a real attack happens meanwhile?', answer: 'Your control group calls us and we check the activity against our log. If it is not ours, we stand down at once.' },
        { question: 'Will you target employees’ personal accounts?', answer: 'No. Personal phones, private accounts and families are out of scope: you cannot consent on their behalf.' },
      ],
    },
  ],
  tryIt: [
    { label: 'E-mail spoofing checker', text: 'Could an attacker write to your staff as you?', href: '/tools/email' },
    { label: 'Challenge: A letter from the dead', text: 'Trace a forged mail', href: '/haunted-hex/practice/a-letter-from-the-dead' },
  ],
  closing: {
    title: 'Name the thing that must never happen.',
    text: 'We will design an operation around it. Write from a mailbox that your defenders do not read.',
    actions: [
      { label: 'Plan an operation', href: '/contact' },
      { label: 'All services', href: '/services' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
