import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'GRC Services',
  summary: 'Governance, risk and compliance: from gap analysis to audit day for ISO 27001, SOC 2, the DPDP Act and more.',
  icon: 'scale',
  group: 'specialized',
  order: 1,
  situation: 'We have to pass ISO 27001 or SOC 2.',
  headline: 'Controls that still run after the auditor leaves.',
  lead: 'Governance, risk and compliance begin with what could really hurt your business. We choose controls for those risks, fit them to how you already work, and map them to each framework that you answer to.',
  actions: [
    { label: 'Start with a gap analysis', href: '/contact' },
    { label: 'All services', href: '/services' },
  ],
  figure: {
    kind: 'risk-matrix',
    title: 'Risk register',
    caption: 'A number marks a risk today and its dot the risk after treatment. The score is likelihood times impact.',
    axes: { likelihood: 'Likelihood →', impact: 'Impact →' },
    items: [
      { risk: 'Ransomware stops billing', treatment: 'Offline backups, MFA on the VPN', before: { likelihood: 4, impact: 5 }, after: { likelihood: 2, impact: 3 } },
      { risk: 'Leavers keep their access', treatment: 'Accounts closed from the HR system', before: { likelihood: 5, impact: 3 }, after: { likelihood: 2, impact: 2 } },
      { risk: 'A vendor leaks customer data', treatment: 'Fewer fields shared, yearly review', before: { likelihood: 2, impact: 5 }, after: { likelihood: 1, impact: 3 } },
    ],
  },
  sections: [
    {
      kind: 'columns',
      id: 'when',
      eyebrow: 'When you need this',
      items: [
        { title: 'Sales is stuck on a questionnaire', text: 'Each large customer sends 200 questions, and the first asks for a certificate.' },
        { title: 'You hold personal data', text: 'The main duties under the DPDP Rules apply from May 2027. Mapping your data is the slow part.' },
        { title: 'The last audit went badly', text: 'The policies came from a template, and the auditor asked for records that nobody kept.' },
      ],
    },
    {
      kind: 'cards',
      id: 'services',
      eyebrow: 'What we do',
      items: [
        { icon: 'landmark', title: 'Governance and policy', text: 'Who decides, who is accountable and what the board sees, in policies short enough to be read.' },
        { icon: 'gauge', title: 'Risk assessment', text: 'Risks to your own systems and through your vendors, each scored, owned, and treated or knowingly accepted.' },
        { icon: 'clipboard-check', title: 'Compliance programmes', text: 'One set of controls mapped to every framework in scope, so that evidence is collected once.' },
        { icon: 'file-search', title: 'Internal audit', text: 'We sample records and question owners as the external auditor will, while there is time to put things right.' },
      ],
    },
    {
      kind: 'table',
      id: 'frameworks',
      eyebrow: 'Frameworks',
      title: 'Which framework, and what you hold at the end.',
      lead: 'Only some of these end in a certificate. We help with the controls; your counsel decides which laws apply.',
      confirm: 'Do you advise on all of these?',
      columns: ['Framework', 'Who it is for', 'What you end with'],
      items: [
        ['ISO 27001:2022', 'Any organisation whose customers want assurance', 'A three-year certificate, with yearly surveillance audits'],
        ['SOC 2', 'Service providers, above all those selling to the US', 'A CPA firm’s report on design (Type 1) or operation (Type 2)'],
        ['PCI DSS', 'Those who store, process or transmit card data', 'An attestation, by self-assessment or a qualified assessor'],
        ['DPDP Act, 2023', 'Those who process digital personal data in India', 'Notices, consent records, safeguards and a breach procedure'],
        ['GDPR', 'Those who serve or monitor people in the EU', 'Records of processing, impact assessments and contracts'],
        ['HIPAA', 'US healthcare, and its suppliers anywhere', 'A risk analysis and safeguards; there is no official certificate'],
        ['NIST CSF 2.0', 'Boards that want a measure of progress', 'A current and a target profile across six functions'],
        ['CERT-In directions', 'Companies and service providers in India', 'A six-hour reporting procedure and 180 days of logs'],
      ],
    },
    {
      kind: 'timeline',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'From first interview to audit day.',
      note: { text: 'A first ISO 27001 certification usually takes four to six months.', sample: true },
      items: [
        { title: 'Set the scope', text: 'Which products, offices and data. Too wide wastes months; too narrow gives a certificate that customers reject.' },
        { title: 'Find the gaps', text: 'We compare what you do, as opposed to what is written, with each requirement.', note: 'Gap report' },
        { title: 'Assess the risks', text: 'The people who run each process score its risks, and management decides which to treat.', note: 'Risk register' },
        { title: 'Put controls in place', text: 'Where we can, we use tools that you already have: a pull request is a change record.', note: 'Policies and controls' },
        { title: 'Run them, then audit them', text: 'Records build up, and someone who did not design the controls checks them.', note: 'Internal audit report' },
        { title: 'Face the auditor', text: 'We prepare your staff, attend the audit and help to close its findings.' },
      ],
    },
    {
      kind: 'columns',
      id: 'benefits',
      eyebrow: 'Benefits',
      items: [
        { title: 'Shorter security reviews', text: 'A customer’s questionnaire is answered from evidence that you already hold.' },
        { title: 'A budget with reasons', text: 'Each rupee of security spending points to a risk that the board has seen.' },
        { title: 'A defensible position', text: 'After an incident you can show a regulator what you had considered, decided and done.' },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Risk register', text: 'With a treatment plan, owners and dates.' },
        { title: 'Statement of Applicability', text: 'For ISO 27001: each of the 93 Annex A controls, and why it is in or out.' },
        { title: 'Policies', text: 'Editable, and written from interviews with the people who must follow them.' },
        { title: 'Evidence calendar', text: 'Which record is due when, from whom, and which frameworks it serves.' },
      ],
      needs: [
        'A sponsor in management, and one day-to-day owner',
        'The contract clause or regulation behind the request',
        'Existing policies and past audit findings',
        'Time with HR, IT, engineering and purchasing',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'Do you issue the certificate?', answer: 'No. An accredited certification body issues ISO certificates and a CPA firm signs SOC 2 reports. They must be independent of whoever helped you prepare.' },
        { question: 'ISO 27001 or SOC 2 first?', answer: 'Ask the customers you want. Indian and European buyers tend to name ISO 27001, and American ones SOC 2. Many controls are shared, so the second takes less work.' },
        { question: 'Does ISO 27001 cover the DPDP Act?', answer: 'It helps with the security safeguards. Notice, consent, erasure and people’s rights over their data are separate duties that need work of their own.' },
        { question: 'We are twenty people. Is this too heavy?', answer: 'The standards scale with risk. A small company needs few documents and can give one person several roles, as long as nobody audits their own work.' },
      ],
    },
  ],
  tryIt: [
    { label: 'Guide: a data leak', text: 'Whom to tell, and by when', href: '/emergency/data-leak' },
    { label: 'Domain check', text: 'What anyone can see of your site and your mail', href: '/tools/domain-check' },
  ],
  closing: {
    title: 'Which audit, and by when?',
    text: 'Tell us who is asking and what they asked for. We will say what stands between you and it.',
    actions: [
      { label: 'Start with a gap analysis', href: '/contact' },
      { label: 'All services', href: '/services' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
