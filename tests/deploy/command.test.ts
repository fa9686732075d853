import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import tools from '#content/tools.ts';
import { article, asModule, company, navigation, scratchProject } from '../content/support/project.ts';
import { shown } from '../support/shown-content.ts';

const offline = {
  AWS_ACCESS_KEY_ID: 'dummy',
  AWS_SECRET_ACCESS_KEY: 'dummy',
  AWS_EC2_METADATA_DISABLED: 'true',
};

// Always a dry run: no test may reach AWS.
const deploy = (flags, env = {}, cwd = '.') =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/deploy.ts', '--dry-run', ...flags], {
    env: { ...process.env, ...offline, ...env },
    cwd,
    encoding: 'utf8',
  });

test('lists the open questions and what waits, then refuses, naming each placeholder and unconfirmed legal text', async () => {
  const schemas = ['fields', 'company', 'navigation', 'legal', 'articles'].map(
    (name) => `content/schemas/${name}.ts`,
  );
  const root = await scratchProject(
    ['package.json', 'scripts', 'domain', 'lambda', 'src/styles', 'content/schemas/reading.ts', ...schemas],
    {
      'content/company.ts': asModule({ ...company, siteUrl: 'https://www.example.com' }),
      'content/articles/guide.mdx': article({ confirm: 'Is this right?' }),
      'content/articles/later.mdx': article({ date: '2999-03-01' }),
      'content/navigation.ts': asModule(navigation),
      'content/reading.ts': asModule(shown('reading')),
      'content/legal/terms.mdx':
        '---\ntitle: Terms\ndescription: Our terms.\nupdated: 2025-10-18\nconfirm: Ask a lawyer.\ntakeaways:\n  - The website keeps no copy of the text.\n---\n\nWords.\n',
    },
  );
  const { status, stdout, stderr } = deploy([], {}, root);
  expect(stdout, stderr).toMatch(/^Still open.*\n +content\/articles\/guide\.mdx: confirm: Is this right/);
  expect(stdout).toMatch(/later\.mdx: .* appears with the first deploy on or after 1 March 2999/);
  expect(stderr).toMatch(/^Not deployed/);
  expect(stderr).toMatch(/content\/company\.ts: .*siteUrl/);
  expect(stderr).toMatch(/content\/legal\/terms\.mdx: .*Ask a lawyer/);
  expect(stderr).toMatch(/content\/legal\/terms\.mdx: .*keeps a copy of each lead/);
  expect(status).toBe(1);
});

test('a preview without live checks is labelled, noindex, says so, and has one function', {
  timeout: 240_000,
}, () => {
  const { status, stdout, stderr } = deploy(['--preview'], {
    LIVE_CHECKS: 'off',
    HSTS_SUBDOMAINS: 'off',
    ALERT_WEBHOOK_URL: 'https://hooks.example.com/a-secret',
  });
  expect(status, stderr).toBe(0);

  const home = readFileSync('.build/deploy/site/index.html', 'utf8');
  expect(home).toContain('<meta name="robots" content="noindex">');
  expect(home).toContain('Preview.');
  const toolsPage = readFileSync('.build/deploy/site/resources/index.html', 'utf8');
  expect(toolsPage).toContain(tools.liveChecksOff.title);
  expect(toolsPage.match(/Check SSL|Check headers|Check domain|Grade headers/g)).toEqual(['Grade headers']);
  const template = readFileSync('infra/cdk.out/EveryBitPreview.template.json', 'utf8');
  expect(template).toContain('X-Robots-Tag');
  expect(template).not.toContain('/api/check-');
  expect(template).toContain('"IncludeSubdomains": false');
  expect(template).toContain('resolve:secretsmanager:EveryBitPreview/alert/webhook');
  expect(stdout + template + readFileSync('.build/deploy/stack-settings.json')).not.toContain('a-secret');
  expect(stdout).toContain('Put HSTS_SUBDOMAINS, LIVE_CHECKS into deploy.env');
});
