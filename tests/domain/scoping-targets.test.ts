import { describe, expect, test } from 'vitest';
import shipped from '#content/scoping.ts';
import { firstOpenStep, fitsQuestions, problemsOf, reachableStep } from '#domain/scoping/answers.ts';
import { briefOf } from '#domain/scoping/brief.ts';
import { stepsFor } from '#domain/scoping/questionnaire.ts';
import { withAddedService } from '#domain/scoping/service-link.ts';
import { hasOwnContent } from '../support/shipped-content.ts';

const answersFor = (what, more = {}) => ({
  why: ['audit'],
  rules: ['none'],
  what,
  'web-roles': ['3 to 5'],
  'web-screens': ['21 to 60'],
  'api-endpoints': ['Up to 25'],
  'mobile-platforms': ['Both'],
  'mobile-screens': ['Up to 15'],
  environment: ['staging'],
  deadline: ['none'],
  excluded: ['none'],
  ...Object.fromEntries(Object.entries(more).map(([id, value]) => [id, [value]])),
});
const brief = (...given) => briefOf(shipped, answersFor(...given), '2027-01-04');
const total = (...given) => brief(...given).days.total;
const asked = (answers) =>
  stepsFor(shipped, answers).flatMap(({ questions }) => questions.map(({ id }) => id));
const listed = ({ services }) => services.map(({ slug, covers }) => `${slug}: ${covers}`);

describe('with the shipped targets', { skip: hasOwnContent }, () => {
  test('a network with no hosts gets no brief, with or without day figures', () => {
    const empty = answersFor(['network'], { 'public-hosts': 'None', 'internal-hosts': 'None' });
    for (const content of [shipped, { ...shipped, days: undefined }]) {
      expect(reachableStep(content, empty, 'brief')).toBe('size-network');
      expect(problemsOf(stepsFor(content, empty)[3], empty)['public-hosts']).toMatch(/nothing to test/);
    }
    expect(reachableStep(shipped, { ...empty, 'internal-hosts': ['Up to 50'] }, 'brief')).toBe('brief');
  });

  test.each(['None', 'unknown'])('hosts that are not known are not counted as none, beside %s', (other) => {
    const [least] = total(['network'], { 'public-hosts': 'Up to 10', 'internal-hosts': 'None' });
    expect(total(['network'], { 'public-hosts': 'unknown', 'internal-hosts': other })[0]).toBe(least);
  });

  test('a web app and its own API take as long as the larger of the two', () => {
    const own = { 'api-of-web': 'own' };
    expect(total(['web', 'api'], own)).toEqual(total(['web']));
    const large = { ...own, 'api-endpoints': 'More than 200' };
    expect(total(['web', 'api'], large)).toEqual(total(['api'], large));
  });

  test('a separate API is counted in full, and one that may be either spans both', () => {
    const [own, separate, either] = ['own', 'separate', 'unknown'].map((whose) =>
      total(['web', 'api'], { 'api-of-web': whose }),
    );
    expect(separate[0]).toBeGreaterThan(own[0]);
    expect(either).toEqual([own[0], separate[1]]);
  });

  test('a mobile app is asked about its API, which is then sized, counted once and given the app’s service', () => {
    const tested = { 'api-of-mobile': 'tested' };
    expect(asked(answersFor(['mobile'])).slice(5, 7)).toEqual(['api-of-mobile', 'environment']);
    expect(asked(answersFor(['mobile'], tested)).slice(5, 7)).toEqual(['api-of-mobile', 'api-endpoints']);
    expect(asked(answersFor(['mobile', 'api']))).not.toContain('api-of-mobile');
    expect(total(['mobile'], tested)).toEqual(total(['mobile', 'api'], tested));
    expect(total(['web', 'mobile'], { ...tested, 'api-of-web': 'own' })).toEqual(
      total(['web', 'mobile'], { 'api-of-mobile': 'absent' }),
    );
    expect(listed(brief(['mobile'], tested))).toEqual(['application-security: Mobile app,API']);
    expect(listed(brief(['web'], tested))).toEqual(['penetration-testing: Web app']);
  });

  test('an API that is left out is said to be', () => {
    const titles = (more) => brief(['mobile'], more).notices.map(({ title }) => title);
    expect(titles({ 'api-of-mobile': 'left-out' })).toEqual(['The mobile app’s API is left out.']);
    expect(titles({})).toEqual(['The mobile app’s API is left out.']);
    expect(titles({ 'api-of-mobile': 'absent' })).toEqual([]);
  });

  test.each([
    [['web', 'api'], 'size-api'],
    [['mobile'], 'size-mobile'],
  ])(
    'a brief for %j that was stored without the API’s question opens, and a change asks it',
    (what, step) => {
      expect(fitsQuestions(shipped, answersFor(what))).toBe(true);
      expect(reachableStep(shipped, answersFor(what), 'brief')).toBe('brief');
      expect(firstOpenStep(shipped, answersFor(what))).toBe(step);
    },
  );

  test('a service that is added has its usual target to itself, and a shared target is counted once', () => {
    const withService = (slug) => withAddedService(shipped, answersFor(['web']), slug);
    expect(listed(briefOf(shipped, withService('vulnerability-assessment'), ''))).toEqual([
      'penetration-testing: Web app',
      'vulnerability-assessment: Network',
    ]);
    expect(fitsQuestions(shipped, withService('application-security'))).toBe(true);
    expect(briefOf(shipped, withService('application-security'), '').days.total).toEqual(total(['web']));
  });

  test('only SEBI’s need of an empanelled auditor is stated as a fact, and each notice disclaims the standing', () => {
    const noticeOf = (rules) => brief(['web'], { rules }).notices[0];
    expect(noticeOf('sebi').title).toMatch(/^SEBI wants/);
    for (const rules of ['rbi', 'irdai', 'government', 'pci']) {
      expect(noticeOf(rules).title).toContain(' may ');
      expect(noticeOf(rules).text).toContain('does not claim to be');
    }
  });
});
