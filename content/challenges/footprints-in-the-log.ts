import { cheatSheet, oneOf, repeat, scatter, timedLog } from '../challenge-kit.ts';
import type { Challenge } from '../schemas/challenges.ts';

const [scanner, secondAddress, taken] = ['203.0.113.66', '198.51.100.140', 'guests-1926.csv'];

const hit = (seconds: number, address: string, session: string, request: string, status: number): [number, string] => [
  seconds,
  `${address} session=${session} ${request} ${status}`,
];

const guests = repeat(70, (index) => {
  const page = oneOf(`page ${index}`, ['/', '/rooms', '/menu', '/history', '/book', '/spa']);
  return hit(scatter(`visit ${index}`, 3500), `198.51.100.${2 + scatter(`guest ${index % 17}`, 120)}`, 'none', `GET ${page}`, page === '/spa' ? 404 : 200);
});

const shift = (start: number, address: string, session: string, files: string[]) => [
  hit(start, address, session, 'POST /login user=accounts', 302),
  ...files.map((file, index) => hit(start + 380 * (index + 1), address, session, `GET /office/${file}`, 200)),
];

const probes = ['/admin', '/.git/config', '/wp-login.php', '/.env', '/db.sql', '/old', '/backup.zip', '/backup/staff.env', '/test', '/config.bak'];

const log = timedLog('01:00:00', [
  ...guests,
  ...shift(150, '192.0.2.20', 'c41e', ['rota.csv', 'guests-2025.csv', 'payroll.csv', 'wine.csv']),
  ...shift(1300, '198.51.100.187', '9b07', ['suppliers.csv', 'guests-2024.csv', 'rota.csv']),
  ...repeat(8, (index) => hit(300 + index, '203.0.113.9', 'none', `GET ${probes[index % 7]}`, 404)),
  ...probes.map((path, index) => hit(900 + 2 * index, scanner, 'none', `GET ${path}`, path.includes('staff') ? 200 : 404)),
  hit(1130, scanner, 'none', 'POST /login user=manager', 401),
  hit(1160, scanner, 'e7d2', 'POST /login user=accounts', 302),
  hit(1165, scanner, 'e7d2', 'GET /office/', 200),
  hit(2210, secondAddress, 'e7d2', 'GET /office/safe-codes.csv', 403),
  hit(2290, secondAddress, 'e7d2', 'GET /office/guests-1925.csv', 404),
  hit(2345, secondAddress, 'e7d2', `GET /office/${taken}`, 200),
  hit(2400, secondAddress, 'e7d2', 'POST /logout', 302),
]);

const challenge: Challenge = {
  title: 'Footprints in the log',
  summary: 'An intruder got into the back office and changed address halfway. What was taken?',
  track: 'defence',
  minutes: 20,
  skill: 'follow an intruder through a web log, from the first probe to the theft',
  story:
    'Wet footprints cross the web server’s log. Each line ends in a status: 200 means served, 302 follows a good sign-in, and 401, 403 and 404 are failures. The staff share one account, and were working late. The manager must know exactly what left the building.',
  task: 'Follow the intruder. Find the one file that they took from `/office/`, and the address from which they took it.',
  flagFormat: 'The address, then the file, like `flag{192.0.2.9_menu.csv}`.',
  exhibits: [{ title: 'Web server log', view: 'log', text: log, file: 'access.log' }],
  hints: [
    'Guessing at hidden files leaves a burst of 404s. Two addresses did that. Filter by each: did either get a 200, and what did it do next?',
    'An address is easy to change, but a sign-in is worth keeping. Note the session that the intruder was given, and filter by that.',
  ],
  flag: `flag{${secondAddress}_${taken}}`,
  walkthrough: {
    steps: [
      { text: 'Filter by `404 -spa`. Two addresses probe for hidden files. 203.0.113.9 finds nothing and leaves.' },
      { text: `${scanner} gets a 200 for \`/backup/staff.env\`, a file of passwords. Minutes later it signs in, and is given the session \`e7d2\`.`, command: `grep ${scanner} access.log` },
      { text: `The account is shared, so it tells you nothing. Follow the session instead: it comes back from ${secondAddress}. Moving from one clue to the next like this is called pivoting.`, command: 'grep e7d2 access.log' },
      { text: `It asks for three files. One is forbidden and one does not exist. Only \`${taken}\` was served.` },
    ],
    defence:
      'Keep backups and settings out of the folder that the web server publishes. Give each person an account and a second factor. Alert on a sign-in from an address that has just been probing, and log a hash of each session, never the real value.',
    readNext: [cheatSheet('Logging'), { label: 'How an incident is reconstructed', href: '/services/digital-forensics' }],
  },
  fits: { training: ['teams'] },
};

export default challenge;
