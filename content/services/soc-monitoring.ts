import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'SOC Monitoring',
  summary: 'Analysts watching your logs day and night, with a response to critical alerts within 15 minutes.',
  icon: 'radar',
  group: 'defensive',
  order: 1,
  situation: 'Nobody watches our alerts at night.',
  headline: 'Someone is awake when the alert fires.',
  lead: 'Our security operations centre reads your identity, endpoint, network and cloud logs around the clock. An analyst checks each alert, takes the steps you have approved, and wakes you only when it is real.',
  actions: [
    { label: 'Discuss monitoring', href: '/contact' },
    { label: 'Free Security Assessment', href: '/security-assessment' },
  ],
  emergency: { label: 'See what to do in the first hour', href: '/emergency' },
  figure: {
    kind: 'response-clock',
    title: 'Time to respond',
    caption: 'Our response times, and an example of one critical alert.',
    limits: [
      { severity: 'critical', minutes: 15, label: '15 min' },
      { severity: 'high', minutes: 60, label: '1 hour' },
      { severity: 'medium', minutes: 240, label: '4 hours' },
    ],
    items: [
      { time: '02:14', text: 'An administrator signs in after 23 refused MFA prompts' },
      { time: '02:18', text: 'The analyst finds a new device and a hosting address' },
      { time: '02:23', text: 'Sessions are revoked and the account is disabled' },
      { time: '02:26', text: 'Your on-call engineer gets a phone call' },
    ],
  },
  sections: [
    {
      kind: 'columns',
      id: 'when',
      eyebrow: 'When you need this',
      items: [
        { title: 'Alerts go to a mailbox', text: 'You own a firewall and an endpoint agent, but a warning on Friday night is read on Monday.' },
        { title: 'You have six hours to report', text: 'CERT-In’s directions give you six hours from noticing a listed incident, and ask for 180 days of logs.' },
        { title: 'You cannot staff a rota', text: 'Keeping one seat filled day and night takes about five analysts, once leave is counted.' },
      ],
    },
    {
      kind: 'table',
      id: 'response-times',
      eyebrow: 'Response times',
      title: 'What happens, and how soon.',
      lead: 'The clock starts when the alert reaches us. A response is an analyst at work on it, not an automatic acknowledgement.',
      confirm: 'Is this how your contracts define a response?',
      columns: ['Severity', 'Response within', 'For example', 'What we do'],
      items: [
        ['Critical', '15 minutes', 'Files being encrypted; an administrator’s account taken over', 'Contain it, then phone down your list until someone answers'],
        ['High', '1 hour', 'Malware calling out from a laptop; a mailbox forwarding to a stranger', 'Investigate, isolate if approved, and message your on-call contact'],
        ['Medium', '4 hours', 'Password spraying that failed; an unapproved remote-access tool', 'Check for related activity and raise a ticket with the fix'],
      ],
    },
    {
      kind: 'cards',
      id: 'coverage',
      eyebrow: 'What we watch',
      title: 'An intrusion shows in several logs at once.',
      lead: 'A sign-in, a new process and a large upload are each ordinary. From one account in ten minutes, they are a case.',
      items: [
        { icon: 'key-round', title: 'Identity and mail', text: 'Active Directory, Entra ID, Microsoft 365 and Google Workspace.', points: ['Stolen sessions and MFA fatigue', 'New administrators and forwarding rules'] },
        { icon: 'laptop', title: 'Endpoints and servers', text: 'Your endpoint agent, Windows events and Linux audit logs.', points: ['Passwords read from memory', 'Backups deleted or protection switched off'] },
        { icon: 'network', title: 'Network', text: 'Firewalls, VPN, DNS and web proxies.', points: ['Regular calls to an unknown server', 'One machine probing its neighbours'] },
        { icon: 'cloud', title: 'Cloud', text: 'The audit trails of AWS, Azure and Google Cloud.', points: ['Keys used from a new place', 'Storage made public, or logging stopped'] },
      ],
    },
    {
      kind: 'phases',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'From first log to full watch.',
      note: { text: 'Onboarding usually takes three to four weeks.', sample: true },
      items: [
        { title: 'Choose what matters', text: 'We list the systems whose loss would stop you, and the attacks most likely to reach them.' },
        { title: 'Connect the logs', text: 'Identity and endpoints come first. We check clocks and fields, and set an alarm for any source that falls silent.' },
        { title: 'Learn what is normal', text: 'Your night backup and your travelling sales head look like attacks until the rules know about them.' },
        { title: 'Agree the playbooks', text: 'You decide what we may isolate or disable without asking, and what always needs your word.' },
        { title: 'Rehearse', text: 'We trigger a harmless alert and follow it all the way to your phone before the watch begins.' },
        { title: 'Watch, hunt, tune', text: 'Between alerts we search for what the rules would miss, and turn what we learn into new rules.' },
      ],
    },
    {
      kind: 'excerpt',
      id: 'escalation',
      folded: true,
      eyebrow: 'An escalation',
      title: 'Written to be understood at half past two.',
      lead: 'You are not forwarded a raw alert. You are told what happened, what is already done and what only you can do.',
      reference: 'Case 2291, 02:26 IST',
      severity: 'critical',
      subject: 'An administrator’s account was taken over. It is now disabled.',
      items: [
        { label: 'Seen', text: '01:52-02:13  23 MFA prompts refused\n02:14        prompt accepted\n02:16        new authenticator added', isCode: true },
        { label: 'Done', text: 'Sessions revoked, account disabled, authenticator removed. We see no access to mail or files so far.' },
        { label: 'Over to you', text: 'Phone the user and reset the password. Unauthorised access must be reported to CERT-In, so send the attached facts by 08:14.' },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Case notes', text: 'For each incident: the timeline, the accounts and machines involved, and every action we took.' },
        { title: 'Service report', text: 'Alerts by severity, our measured response times against the promised ones, and any that we missed.' },
        { title: 'Coverage map', text: 'The MITRE ATT&CK techniques that your logs can reveal, and those to which they are blind.' },
        { title: 'Playbooks', text: 'Agreed steps for ransomware, account takeover and data theft, with names and numbers.' },
      ],
      needs: [
        'An administrator’s help to connect each log source',
        'A call list with at least two people who answer at night',
        'Written authority for the containment steps you approve',
        'Notice of planned changes and penetration tests',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'Do we have to buy a SIEM first?', answer: 'Talk to us before you do. Most are priced by the volume of logs, so choose the sources first and the product second. If you have one, we begin by checking what it really collects.' },
        { question: 'Will you shut down a server without asking?', answer: 'Only if your playbook says that we may. A common split is that we isolate laptops and disable user accounts at once, and phone before touching production.' },
        { question: 'Where are our logs kept, and for how long?', answer: 'That is settled in the contract before any log moves. CERT-In’s directions ask for a rolling 180 days, and your sector’s regulator may ask for more.' },
        { question: 'Does this replace our IT team?', answer: 'No. We detect, investigate and contain. Rebuilding a laptop, patching a server and restoring a backup stay with the people who run them, with our notes to work from.' },
      ],
    },
  ],
  tryIt: [
    { label: 'Challenge: Knocking at midnight', text: 'Read an hour of sign-ins as an analyst does', href: '/haunted-hex/practice/knocking-at-midnight' },
  ],
  closing: {
    title: 'Who would see an alert at 2 AM tonight?',
    text: 'Tell us how many users and servers you have, and which security tools. We will say which logs to connect first.',
    actions: [
      { label: 'Discuss monitoring', href: '/contact' },
      { label: 'All services', href: '/services' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
