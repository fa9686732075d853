import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'Web3 Security',
  summary: 'Audits of smart contracts, DeFi protocols, NFTs and bridges, with exploits proved on a fork of the chain.',
  icon: 'blocks',
  group: 'offensive',
  order: 6,
  headline: 'On chain, there is no rollback.',
  lead: 'Your code is public, it holds the money, and an attacker can borrow millions for one transaction. We state what must always be true of your protocol, then try to make it false.',
  actions: [
    { label: 'Scope an audit', href: '/scope?service=web3-security' },
    { label: 'Request an audit', href: '/contact' },
  ],
  figure: {
    kind: 'call-sequence',
    title: 'Re-entrancy, call by call',
    caption: 'The vault pays before it updates the balance. Swap those two lines and the second call fails.',
    parties: ['Attacker', 'Vault'],
    items: [
      { from: 'left', text: 'withdraw()' },
      { from: 'inside-right', text: 'balance is 10: pass' },
      { from: 'right', text: 'sends 10 ETH' },
      { from: 'left', text: 'withdraw() again', flaw: true },
      { from: 'right', text: 'sends 10 ETH more', flaw: true },
      { from: 'inside-right', text: 'balance = 0, too late' },
    ],
  },
  sections: [
    {
      kind: 'columns',
      id: 'when',
      eyebrow: 'When you need this',
      items: [
        { title: 'Mainnet is next', text: 'The features are frozen and the tests pass, but nobody has yet tried to take the money.' },
        { title: 'You are upgrading', text: 'A new implementation, collateral type or oracle changes what the last audit assumed.' },
        { title: 'You forked audited code', text: 'The audit covered their parameters and their tokens. Your forty changed lines are unread.' },
      ],
    },
    {
      kind: 'cards',
      id: 'services',
      eyebrow: 'What we audit',
      title: 'From a single token to a bridge.',
      items: [
        { icon: 'file-code', title: 'Smart contract audits', text: 'Solidity, Vyper and Rust, read line by line.', points: ['Roles, proxies and storage layout', 'Deployment and initialisation scripts'] },
        { icon: 'coins', title: 'DeFi protocol security', text: 'Lending, exchanges, vaults and staking, as economic systems.', points: ['Liquidations when prices gap', 'Share accounting and the first deposit'] },
        { icon: 'image', title: 'NFT security', text: 'Collections and the marketplaces that trade them.', points: ['Mint limits, allow-lists and reveals', 'Approvals and stale signed orders'] },
        { icon: 'arrow-left-right', title: 'Bridge security', text: 'Both sets of contracts, and the relayers between them.', points: ['Proof checks and replayed messages', 'Validator thresholds and finality'] },
      ],
    },
    {
      kind: 'catalogue',
      id: 'vulnerabilities',
      eyebrow: 'Common vulnerabilities',
      title: 'The ways in which protocols get drained.',
      items: [
        { title: 'Re-entrancy', text: 'An outside call returns into state that is half updated.' },
        { title: 'Broken access control', text: 'Anyone can call mint, upgrade or initialise.' },
        { title: 'Oracle manipulation', text: 'A price read from a pool that one trade can move.' },
        { title: 'Flash loan attacks', text: 'Votes or collateral borrowed for a single transaction.' },
        { title: 'Overflow and underflow', text: 'Unchecked blocks and casts that silently wrap.' },
        { title: 'Rounding errors', text: 'Division that favours the caller, repeated until it pays.' },
        { title: 'Front-running', text: 'A swap with no slippage limit, sandwiched in its block.' },
        { title: 'Signature replay', text: 'A signed message with no nonce, deadline or chain id.' },
        { title: 'Unchecked external calls', text: 'A transfer that failed and was credited anyway.' },
        { title: 'Unsafe delegatecall', text: 'Foreign code running on your storage.' },
        { title: 'Denial of service', text: 'A loop that outgrows the gas limit and locks withdrawals.' },
        { title: 'Weak randomness', text: 'A winner drawn from block data that others can see.' },
      ],
    },
    {
      kind: 'phases',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'An audit built around invariants.',
      items: [
        { title: 'Freeze the scope', text: 'One commit, a list of contracts, and the outside protocols that we take on trust.' },
        { title: 'Write the invariants', text: 'For example: the vault’s assets always cover its shares, and only the timelock can upgrade.' },
        { title: 'Analyse and fuzz', text: 'Static analysis first, then long random sequences of calls that try to break each invariant.' },
        { title: 'Read every line', text: 'With odd tokens in mind: those that charge a fee, rebase, call back or have six decimals.' },
        { title: 'Exploit on a fork', text: 'A serious finding becomes a test against a local copy of the chain. Nothing is sent to a live network.' },
        { title: 'Report', text: 'Findings, your response to each, and the powers that your own admin keys hold over users.' },
      ],
    },
    {
      kind: 'chips',
      id: 'chains',
      eyebrow: 'Supported chains',
      title: 'The same code is not equally safe on every chain.',
      lead: 'Block times, sequencer outages and account models differ. We audit for the chains that you will deploy on.',
      confirm: 'Do you audit on all of these chains?',
      items: [
        { title: 'EVM networks', names: ['Ethereum', 'BNB Chain', 'Polygon', 'Avalanche'] },
        { title: 'Rollups', names: ['Arbitrum', 'Optimism', 'Base', 'ZKsync'] },
        { title: 'Other runtimes', names: ['Solana', 'NEAR', 'Cosmos', 'Polkadot'] },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Audit report', text: 'Tied to a commit hash, so that anyone can compare it with what you deployed.' },
        { title: 'Exploit tests', text: 'One failing test for each serious finding, which passes when it is fixed.' },
        { title: 'Invariant suite', text: 'The fuzzing harness, to run on every later change.' },
        { title: 'Trust statement', text: 'What each privileged key could do if it were stolen.' },
      ],
      needs: [
        'A frozen commit that compiles, with its tests',
        'A description of what the protocol is meant to do',
        'The chains, tokens and oracles that you will support',
        'Who holds the admin keys, and how',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'Does an audit mean that we cannot be hacked?', answer: 'No. It covers one commit, and does nothing against a stolen key or a hijacked front end. Add a multisig, a timelock, deposit caps, monitoring and a bug bounty.' },
        { question: 'Can we keep developing during the audit?', answer: 'On another branch, yes. Changes to the audited contracts need their own review, because a one-line fix can break an invariant elsewhere.' },
        { question: 'What if you find a flaw in a contract that is live?', answer: 'We tell only your named contact, over a channel agreed beforehand, and help you plan the pause or upgrade before any fix appears in a public repository.' },
        { question: 'Is the report an endorsement of our token?', answer: 'No. It is about the code. It says nothing of the token’s value or legal standing, and must not be quoted as if it did.' },
      ],
    },
  ],
  tryIt: [
    { label: 'Guide: an investment scam', text: 'First steps if money went to a fake platform', href: '/emergency/investment-scam' },
    { label: 'Domain check', text: 'What anyone can see of your site and your mail', href: '/tools/domain-check' },
  ],
  closing: {
    title: 'Have a commit and a launch date?',
    text: 'Send the number of contracts and lines, and the chains. Leave time between our report and the launch for the fixes.',
    actions: [
      { label: 'Request an audit', href: '/contact' },
      { label: 'All services', href: '/services' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
