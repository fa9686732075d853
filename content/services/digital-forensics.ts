import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'Digital Forensics',
  summary: 'Disks, phones, memory and cloud logs preserved and examined, to establish what happened and what was taken.',
  icon: 'microscope',
  group: 'defensive',
  order: 2,
  situation: 'We have been breached and need the facts.',
  headline: 'What happened, in a form that stands up.',
  lead: 'We copy the evidence without changing it, rebuild events from the traces left behind, and write them down so that another examiner could reach the same result.',
  actions: [
    { label: 'What to do in the first hour', href: '/services/digital-forensics#first-hour' },
    { label: 'Talk to an examiner', href: '/contact' },
  ],
  emergency: { label: 'See what to do in the first hour', href: '/emergency' },
  figure: {
    kind: 'chain-of-custody',
    title: 'Chain of custody',
    caption: 'Change one bit of the image and its SHA-256 hash changes. It is checked at every handover.',
    exhibit: { label: 'Exhibit 03', text: 'Laptop drive, 512 GB' },
    hash: '9f2c41d7e08b…6a35c1',
    items: [
      { icon: 'hard-drive', time: 'Mon 11:05', text: 'Imaged through a write blocker', check: 'hash recorded' },
      { icon: 'lock', time: 'Mon 15:40', text: 'Original sealed and signed for', check: 'hash on label' },
      { icon: 'microscope', time: 'Tue 09:15', text: 'Working copy examined', check: 'hash matches' },
      { icon: 'gavel', time: 'Fri 16:30', text: 'Image handed to counsel', check: 'hash matches' },
    ],
  },
  sections: [
    {
      kind: 'first-hour',
      id: 'first-hour',
      eyebrow: 'The first hour',
      title: 'Most evidence is lost by people trying to help.',
      lead: 'If you have just found a breach, do these things in this order.',
      link: { label: 'The full guide for ransomware', href: '/emergency/ransomware' },
      items: [
        { title: 'Disconnect it, but leave it on', text: 'Pull the network cable and turn off Wi-Fi. Memory holds keys and running malware. Cut the power only if files are being encrypted and you cannot isolate the machine.' },
        { title: 'Protect backups and logs', text: 'Take backups offline. Export firewall, VPN and cloud logs before they roll over, and snapshot virtual machines with their memory.' },
        { title: 'Write down what you saw', text: 'Photograph the screen. Note the time, who found it and everything done since.' },
        { title: 'Talk somewhere else', text: 'Assume that company mail and chat are being read. Use phones.' },
        { title: 'Note the reporting deadline', text: 'CERT-In’s directions require listed incidents to be reported within six hours of noticing them, to incident@cert-in.org.in. Tell your counsel and your insurer now.' },
      ],
      avoid: [
        'Do not reinstall, restore or run a clean-up tool on the machine.',
        'Do not log in to it with an administrator’s account.',
        'Do not open a suspect’s files “just to check”: it changes their timestamps.',
      ],
    },
    {
      kind: 'catalogue',
      id: 'when',
      eyebrow: 'When you need this',
      title: 'Incident types, and the question each one raises.',
      items: [
        { title: 'Ransomware', text: 'How did they get in, and which backup is older than that?' },
        { title: 'Data breach', text: 'Whose records left, and whom must you notify?' },
        { title: 'Insider theft', text: 'What was copied to a USB drive in the notice period?' },
        { title: 'Mailbox compromise', text: 'Which messages were read, and who was written to?' },
        { title: 'Malware or a web shell', text: 'How long has it been there, and is it anywhere else?' },
        { title: 'Disputed records', text: 'Was this document made when it says it was?' },
      ],
    },
    {
      kind: 'cards',
      id: 'services',
      eyebrow: 'What we examine',
      items: [
        { icon: 'hard-drive', title: 'Computer and memory forensics', text: 'File system journals, the registry and RAM show what ran, what was opened and what was deleted.' },
        { icon: 'smartphone', title: 'Mobile forensics', text: 'Messages, calls and app data from Android and iOS, as far as the model and its lock allow.' },
        { icon: 'network', title: 'Network forensics', text: 'Packet captures, flow records and DNS logs show where an intruder went and how much data left.' },
        { icon: 'cloud', title: 'Cloud and mail forensics', text: 'Audit trails and snapshots show which key or session touched which file or message.' },
      ],
    },
    {
      kind: 'phases',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'Every step can be repeated by someone else.',
      items: [
        { title: 'Identify', text: 'We agree the questions to be answered, and list the devices and logs that could answer them.' },
        { title: 'Preserve', text: 'What fades fastest comes first: memory, then logs about to expire, then disks.' },
        { title: 'Acquire', text: 'Bit-for-bit images are hashed and logged. Originals are sealed, and we work on copies.' },
        { title: 'Examine', text: 'We recover deleted material and extract the artefacts, checking key ones with a second tool.' },
        { title: 'Reconstruct', text: 'All sources go on one timeline, corrected for time zones and drifting clocks.' },
        { title: 'Report', text: 'What the evidence shows is kept apart from what we infer, and from what cannot be known.' },
      ],
    },
    {
      kind: 'chips',
      id: 'tools',
      eyebrow: 'Tools',
      lead: 'The report names the tool and version behind each result.',
      confirm: 'Are these the tools that you use?',
      items: [
        { title: 'Acquisition', names: ['FTK Imager', 'Guymager', 'KAPE', 'Velociraptor'] },
        { title: 'Disk, memory and mobile', names: ['Autopsy', 'The Sleuth Kit', 'Volatility', 'ALEAPP', 'iLEAPP'] },
        { title: 'Timeline, network and malware', names: ['Plaso', 'Timesketch', 'Wireshark', 'Zeek', 'YARA', 'Ghidra'] },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Examiner’s report', text: 'The way in, the period, the systems touched and the data affected, each tied to an exhibit.' },
        { title: 'Timeline', text: 'Every relevant event with its source, for your counsel, insurer and regulator.' },
        { title: 'Custody records', text: 'Images, hashes and a signed log of everyone who held them.' },
        { title: 'Indicators', text: 'Addresses, files and accounts to block and to search for elsewhere.' },
      ],
      needs: [
        'Written authority to examine each device and account',
        'The devices as they are, with their disk recovery keys',
        'Your notes of what was seen and done',
        'Your counsel’s name, if a dispute is likely',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'Can you recover deleted files?', answer: 'Often from hard disks, seldom from SSDs and modern phones, which erase freed space themselves. Even then, other traces may show that a file existed and when it was opened.' },
        { question: 'Will a court accept the evidence?', answer: 'That is for the court. We keep the hashes and custody records that your counsel needs, including for the certificate under section 63 of the Bharatiya Sakshya Adhiniyam, 2023.' },
        { question: 'IT has already wiped the machine. Is it too late?', answer: 'Not always. Sign-in records, firewall logs, backups and neighbouring machines each hold part of the story. Stop further changes and tell us exactly what was done.' },
        { question: 'Can we restore service while you investigate?', answer: 'Yes. Once a system is imaged you can rebuild it. We look for the way in first, so that you do not restore it along with the data.' },
      ],
    },
  ],
  tryIt: [
    { label: 'Challenge: The clock that lied', text: 'Build a timeline from two logs', href: '/haunted-hex/practice/the-clock-that-lied' },
    { label: 'Guide: a data leak', text: 'What to keep, and whom to tell', href: '/emergency/data-leak' },
  ],
  closing: {
    title: 'Logs expire. Ask early.',
    text: 'Tell us what you saw and when. Keep passwords and evidence out of the form.',
    actions: [
      { label: 'Talk to an examiner', href: '/contact' },
      { label: 'All services', href: '/services' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
