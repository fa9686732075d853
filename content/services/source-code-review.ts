import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'Source Code Review',
  summary: 'Your code read by people who break software, with each flaw traced to its file and line.',
  icon: 'file-code',
  group: 'offensive',
  order: 5,
  headline: 'Some flaws only show from the inside.',
  lead: 'We follow untrusted data from where it enters your code to where it does harm. You get the line, the reason and the change, and every other place where the same mistake was made.',
  actions: [
    { label: 'Scope a review', href: '/scope?service=source-code-review' },
    { label: 'Request a review', href: '/contact' },
  ],
  figure: {
    kind: 'annotated-diff',
    title: 'orders.js',
    caption: 'One query held two flaws. A static analyser would usually report only the first.',
    items: [
      { code: 'const { id } = req.params;' },
      { code: 'const order = await db.query(' },
      {
        code: '  `SELECT * FROM orders\n   WHERE id = ` + id',
        change: 'removed',
        comment: { severity: 'critical', title: 'Injection, and no owner check', text: 'The id goes from the address straight into SQL. Even when it is bound, any customer can ask for any order.' },
      },
      { code: '  `SELECT * FROM orders\n   WHERE id = $1\n   AND customer_id = $2`,', change: 'added' },
      { code: '  [id, req.user.id]', change: 'added' },
      { code: ');' },
    ],
  },
  sections: [
    {
      kind: 'columns',
      id: 'when',
      eyebrow: 'When you need this',
      items: [
        { title: 'An agency is handing over', text: 'You are about to accept, and pay for, a codebase that nobody on your side has read.' },
        { title: 'You wrote your own login or crypto', text: 'A predictable token looks perfectly random from outside.' },
        { title: 'You are buying a company', text: 'Its product is most of the price, and its security debt becomes yours.' },
      ],
    },
    {
      kind: 'rows',
      id: 'benefits',
      eyebrow: 'Benefits',
      items: [
        { title: 'Paths nobody visits', text: 'Queue workers, scheduled jobs, error handlers and features behind a flag have no screen to attack.' },
        { title: 'Every instance', text: 'Once we know the faulty pattern, we can search the whole repository for its siblings.' },
        { title: 'Deliberate weaknesses', text: 'A master password or a hidden debug route will not be guessed, but it can be read.' },
        { title: 'Fixes before release', text: 'A branch can be reviewed before there is a server to test, while the design is still cheap to change.' },
      ],
    },
    {
      kind: 'catalogue',
      id: 'vulnerabilities',
      eyebrow: 'What we look for',
      title: 'Common flaws, and how they look in code.',
      items: [
        { code: 'CWE-89', title: 'SQL injection', text: 'A query built from strings, often in the sort or search clause.' },
        { code: 'CWE-79', title: 'Cross-site scripting', text: 'A template’s escaping switched off for one field.' },
        { code: 'CWE-78', title: 'Command injection', text: 'A file name passed to a shell to convert or zip it.' },
        { code: 'CWE-862', title: 'Missing authorisation', text: 'The one route added outside the middleware.' },
        { code: 'CWE-287', title: 'Broken authentication', text: 'A token that is decoded but never verified.' },
        { code: 'CWE-798', title: 'Hard-coded secrets', text: 'A key deleted from the file but alive in the history.' },
        { code: 'CWE-502', title: 'Unsafe deserialisation', text: 'Objects rebuilt from a cookie or a queue message.' },
        { code: 'CWE-22', title: 'Path traversal', text: 'An archive unpacked without checking the names in it.' },
        { code: 'CWE-918', title: 'Server-side request forgery', text: 'An address checked once, then followed through a redirect.' },
        { code: 'CWE-327', title: 'Weak cryptography', text: 'ECB mode, a home-made cipher, or MD5 as a signature.' },
        { code: 'CWE-362', title: 'Race conditions', text: 'A balance read in one transaction and spent in another.' },
        { code: 'CWE-787', title: 'Buffer overflows', text: 'A length taken from the packet and believed.' },
      ],
    },
    {
      kind: 'timeline',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'Tools for breadth, reading for depth.',
      items: [
        { title: 'Pin a commit', text: 'We agree the repositories and one commit, so that every line number in the report stays true.' },
        { title: 'Learn the design', text: 'A developer shows us the entry points, the trust boundaries and the parts that make them uneasy.' },
        { title: 'Run the analysers', text: 'Static analysis, dependency checks and a search of the whole history for secrets. We sift the output; you never see it raw.' },
        { title: 'Read the critical paths', text: 'Authentication, permissions, payments, file handling and cryptography, line by line.' },
        { title: 'Prove and generalise', text: 'We confirm a flaw with a test on a local build, then write a rule to find its variants.' },
        { title: 'Review it with the authors', text: 'We go through the suggested changes with the developers who will make them.' },
      ],
    },
    {
      kind: 'chips',
      id: 'languages',
      eyebrow: 'Languages',
      lead: 'Infrastructure files come with the code, since a safe program can be deployed unsafely.',
      confirm: 'Do you review all of these?',
      items: [
        { title: 'Web and server', names: ['JavaScript', 'TypeScript', 'Python', 'Java', 'C#', 'PHP', 'Go', 'Ruby'] },
        { title: 'Mobile and systems', names: ['Kotlin', 'Swift', 'Dart', 'C', 'C++', 'Rust'] },
        { title: 'Infrastructure', names: ['Terraform', 'Dockerfile', 'Kubernetes YAML', 'Shell'] },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Findings by file and line', text: 'The path from input to harm, its CWE and a suggested diff.' },
        { title: 'Rules for your pipeline', text: 'Static analysis rules that catch the same mistakes next time.' },
        { title: 'A map of what we read', text: 'Which modules were read in full, which were sampled and which only scanned.' },
      ],
      needs: [
        'Read-only access to the repositories, with history',
        'Instructions that get the code to build',
        'An hour with a developer who knows the design',
        'Which folders are generated or third-party',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'Does our code have to leave our network?', answer: 'No. We can work on a virtual desktop or a laptop that you control. If we do take a copy, the agreement says who may read it and when it is deleted.' },
        { question: 'We already run a static analyser. Why pay people?', answer: 'It recognises dangerous code that is present. It cannot know that a check is absent, or that a refund needs a second approver. Those flaws need someone who understands what the code is for.' },
        { question: 'Will you read all half a million lines?', answer: 'No, and be wary of anyone who says so. Tools cover all of it; we read the part that makes security decisions, and tell you exactly which part that was.' },
        { question: 'Do you review code written by AI assistants?', answer: 'Yes, in the same way. We look harder at dependencies that may not be what their names suggest, and at handlers that look finished but check nothing.' },
      ],
    },
  ],
  tryIt: [
    { label: 'Challenge: The cursed query', text: 'Review four queries, and find the unsafe one', href: '/haunted-hex/practice/the-cursed-query' },
  ],
  closing: {
    title: 'Which module would you rather nobody read?',
    text: 'Tell us the languages, the rough size and what the code protects. Do not send any code yet.',
    actions: [
      { label: 'Request a review', href: '/contact' },
      { label: 'All services', href: '/services' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
