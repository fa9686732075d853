import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import company from '#content/company.ts';
import { namesOf, type StackSettings } from '#domain/hosting.ts';
import { exitWith, SettingError } from '#lambda/shared/settings.ts';
import { writeInto } from './build/site.ts';
import { readCommandLine } from './command-line.ts';
import { checkContent } from './content/check.ts';
import { ContentError, explain, listProblems } from './content/content-error.ts';
import { consequences, type OpenItem, openItems } from './content/open-items.ts';
import { waitingNotice } from './content/waiting.ts';
import { explainAwsError, openAccount } from './deploy/account.ts';
import { remediesFor } from './deploy/failures.ts';
import { planDeploy } from './deploy/plan.ts';
import { buildSettings, readDeploySettings } from './deploy/settings.ts';
import { settingsFile } from './deploy/settings-file.ts';

const usage = `Usage: npm run deploy [-- --preview] [-- --dry-run] [-- --drop-domain]

  --preview      Deploy everything, samples too, labelled and noindex, as a separate stack
  --dry-run      Check, build and write the template to infra/cdk.out, without contacting AWS
  --drop-domain  Go on although the site would lose a domain name that it has

The settings are in ${settingsFile}, and docs/deploy.md explains them.`;

/** Lists what waits and what is still open, and refuses a live deploy for what must not go out. */
async function reviewContent(isPreview: boolean) {
  const content = await checkContent('full');
  const items = openItems(content);
  const blocks = ({ kind }: OpenItem) => kind === 'placeholder' || kind === 'legal';
  for (const [kind, consequence] of Object.entries(consequences)) {
    const open = items.filter((item) => item.kind === kind && !blocks(item) && kind !== 'sample');
    if (open.length > 0) console.log(`Still open (${kind}), and ${consequence}:\n${listProblems(open)}\n`);
  }
  const waiting = waitingNotice(content.waiting);
  if (waiting) console.log(`${waiting}\n`);
  if (isPreview || !items.some(blocks)) return;
  const places = new ContentError(items.filter(blocks)).message;
  throw new SettingError(
    `Not deployed. ${places}\nTo show the site as it is, run: npm run deploy -- --preview`,
  );
}

function describe({ stackName, region, domain, alerts, accountConcurrency }: StackSettings): string {
  const rings = [...(alerts.webhook ? ['the webhook'] : []), ...alerts.smsNumbers];
  return `${stackName} in ${region}
  Names: ${namesOf(domain).join(', ') || "CloudFront's own"}
  A Critical message rings: ${rings.join(', ') || 'no phone'}
  Lambda concurrency: ${accountConcurrency}
`;
}

const run = (args: string[], cwd: string, env: NodeJS.ProcessEnv) =>
  spawnSync(process.execPath, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' }).status === 0;

function step(script: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  if (!run(['--import', 'tsx', ...script], cwd, env)) process.exit(1);
}

async function deploy() {
  const { values: flags } = readCommandLine(usage, ['preview', 'dry-run', 'drop-domain', 'help']);
  if (flags.help) return console.log(usage);
  const given = readDeploySettings(process.env, flags.preview);
  await reviewContent(flags.preview);

  const account = flags['dry-run'] ? undefined : openAccount(given);
  const settings = await planDeploy(given, company, { account, mayDropDomain: flags['drop-domain'] });
  console.log(describe(settings));
  if (given.uncommitted.length > 0)
    console.log(
      `Put ${given.uncommitted.join(', ')} into ${settingsFile}, so that the next deploy has the same.\n`,
    );

  const buildDir = resolve('.build/deploy');
  step(['scripts/build.ts', '--out', buildDir], '.', buildSettings(given, settings.domain));
  await writeInto(buildDir, 'stack-settings.json', JSON.stringify(settings, null, 2));

  if (!account) {
    step(['app.ts'], 'infra', { BUILD_DIR: buildDir, CDK_OUTDIR: 'cdk.out' });
    return console.log(`Not deployed: the template is in infra/cdk.out/${settings.stackName}.template.json.`);
  }

  const start = new Date();
  const outputs = resolve(buildDir, 'outputs.json');
  const cdk = ['node_modules/aws-cdk/bin/cdk', 'deploy', '--outputs-file', outputs];
  if (!run(cdk, 'infra', { BUILD_DIR: buildDir, AWS_REGION: settings.region })) {
    const remedies = remediesFor(await account.failuresSince(start), namesOf(settings.domain));
    throw new SettingError(['Not deployed.', ...remedies].join('\n'));
  }
  // CloudFront's own name answers before the domain's DNS points at it.
  const { DistributionDomain: host } = JSON.parse(readFileSync(outputs, 'utf8'))[settings.stackName];
  step(['scripts/verify.ts', `https://${host}`, '--build', buildDir], '.');
}

deploy().catch((error) => exitWith(explainAwsError(explain(error))));
