import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'DevSecOps as a Service',
  summary: 'Security checks built into your pipeline and looked after, so that developers hear of a flaw before it merges.',
  icon: 'workflow',
  group: 'specialized',
  order: 4,
  situation: 'We ship faster than we can check.',
  headline: 'A red build that developers believe.',
  lead: 'Adding scanners is easy; keeping them quiet enough to be trusted is the work. We put checks into the pipeline you have, block only on what is new and serious, and sift the rest ourselves.',
  actions: [
    { label: 'Review your pipeline', href: '/contact' },
    { label: 'All services', href: '/services' },
  ],
  figure: {
    kind: 'pipeline',
    title: 'Pull request 482',
    caption: 'The author sees the file, the line and the fix while the change is still fresh.',
    items: [
      { icon: 'git-commit-horizontal', stage: 'Commit', check: 'No secrets in the change', status: 'passed' },
      { icon: 'package', stage: 'Build', check: 'Code and dependencies', status: 'passed' },
      { icon: 'shield-check', stage: 'Policy', check: 'Infrastructure rules', status: 'failed', detail: 'db.tf:31 opens port 5432 to everyone.\nAllow the app’s security group only.' },
      { icon: 'pen-tool', stage: 'Sign', check: 'Image and bill of materials', status: 'waiting' },
      { icon: 'rocket', stage: 'Deploy', check: 'Signed images only', status: 'waiting' },
    ],
  },
  sections: [
    {
      kind: 'columns',
      id: 'when',
      eyebrow: 'When you need this',
      items: [
        { title: 'The scanner is set to “allow failure”', text: 'It raised 3,000 warnings on its first run, and nobody has looked since.' },
        { title: 'A key reached a repository', text: 'You rotated that one. You do not know how many others are in the history.' },
        { title: 'A library made the news', text: 'It took days to learn which of your services included it.' },
      ],
    },
    {
      kind: 'cards',
      id: 'services',
      eyebrow: 'What we run',
      items: [
        { icon: 'git-pull-request', title: 'Automated security testing', text: 'Static analysis on each change, dynamic scans on staging.', points: ['Comments in the pull request', 'Secrets stopped before the push'] },
        { icon: 'boxes', title: 'Supply chain security', text: 'A bill of materials (SBOM) for every build.', points: ['Pinned dependencies and update bots', 'Signed images with provenance'] },
        { icon: 'container', title: 'Infrastructure and containers', text: 'Terraform, Dockerfiles and Kubernetes checked as code.', points: ['Public storage and wildcard roles refused', 'Small base images that do not run as root'] },
        { icon: 'lock-keyhole', title: 'Pipeline hardening', text: 'Whoever controls your CI controls production.', points: ['Short-lived cloud credentials through OIDC', 'No secrets for builds from forks'] },
      ],
    },
    {
      kind: 'table',
      id: 'gates',
      folded: true,
      eyebrow: 'Gates',
      title: 'What stops a release, and what does not.',
      lead: 'This is our starting policy. You have the last word on each line.',
      columns: ['Check', 'Runs', 'Blocks on', 'Only reports'],
      items: [
        ['Secrets', 'Every push', 'Any real credential', 'Marked test values'],
        ['Static analysis', 'Every pull request', 'New, serious, high-confidence findings', 'The existing backlog'],
        ['Dependencies', 'Every build, and nightly', 'Malicious packages; critical flaws with a fix', 'Flaws in code that you never call'],
        ['Infrastructure', 'Every plan', 'Public data or open admin ports', 'Tags and naming'],
        ['Dynamic scan', 'Nightly, on staging', 'Nothing: it is too slow for a gate', 'Confirmed results, as tickets'],
      ],
    },
    {
      kind: 'timeline',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'One repository first, then the rest.',
      items: [
        { title: 'Follow one change to production', text: 'We note who and what could alter it on the way, and how long the build takes today.' },
        { title: 'Add checks that only report', text: 'Existing findings become a baseline, so that nobody is blocked by old debt.' },
        { title: 'Tune, then enforce', text: 'A rule starts to block only when your developers agree that its findings are real.' },
        { title: 'Make it a template', text: 'Other repositories adopt the same checks by including one shared file.' },
        { title: 'Keep it healthy', text: 'We triage new findings, update the tools and chase exceptions that have expired.' },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Pipeline templates', text: 'For GitHub Actions, GitLab CI, Jenkins or Azure Pipelines. They keep working if you stop working with us.' },
        { title: 'Gate policy', text: 'What blocks, who may override it, and for how long.' },
        { title: 'Component inventory', text: 'Which version of which library is in each release.' },
        { title: 'Trend report', text: 'Time to fix, false alarms and the minutes that our checks add to a build.' },
      ],
      needs: [
        'Permission to open pull requests and read CI settings',
        'One team willing to go first',
        'A staging environment that may be scanned',
        'The longest build time that you will tolerate',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'How much slower will our builds be?', answer: 'We agree a time budget first. Checks on a pull request look only at what changed and run beside your tests. Whatever does not fit runs at night.' },
        { question: 'What if a gate blocks an urgent fix?', answer: 'A named person can override it. The override is logged, expires, and opens a ticket for the finding.' },
        { question: 'Do we need to buy tools?', answer: 'Not to begin with. Open-source tools such as Gitleaks, Trivy and ZAP, with what your Git host includes, cover a great deal. We suggest a paid one only for a gap that we can show you.' },
        { question: 'Does this replace penetration testing?', answer: 'No. It clears away the flaws that a machine can recognise, so that testers spend their days on permissions and business logic.' },
      ],
    },
  ],
  tryIt: [
    { label: 'Security headers checker', text: 'Grade a page’s policy and cookies', href: '/tools/headers' },
    { label: 'Challenge: Behind the wallpaper', text: 'See what a page’s source gives away', href: '/haunted-hex/practice/behind-the-wallpaper' },
  ],
  closing: {
    title: 'Pick one repository.',
    text: 'Tell us where it is built and where it is deployed. We will start there.',
    actions: [
      { label: 'Review your pipeline', href: '/contact' },
      { label: 'All services', href: '/services' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
