/**
 * The details of a test that is repeated for many pages or screens. `npm test` plays the rows that stand for the
 * others, and `npm run test:sweep` the rest.
 */
export const sweptUnless = (standsForOthers) => (standsForOthers ? {} : { tag: '@sweep' });
