// An API is seldom a system apart: a web app's test already goes through its own, and a mobile app's test does not.

/** The ids of the targets that these questions are about. Without such targets they are not asked. */
export const apiTargets = { api: 'api', web: 'web', mobile: 'mobile' };

/** On the API's step, when a web app is tested too. */
export const sharedApi = {
  id: 'api-of-web',
  ask: 'Is it the web app’s own API?',
  label: 'Whose it is',
  options: [
    { id: 'own', label: 'The web app’s own', hint: 'They are tested together, and counted once' },
    { id: 'separate', label: 'A separate one', hint: 'It serves other apps or partners instead' },
  ],
};

export const apiLeftOut = {
  title: 'The mobile app’s API is left out.',
  text: 'A test of the app alone does not show whether its server lets one user reach another’s data.',
};

/** On the mobile app's step, unless an API is ticked already. */
export const mobileApi = {
  id: 'api-of-mobile',
  ask: 'Should its API be tested too?',
  label: 'Its API',
  hint: 'The server that the app logs in to and gets its data from.',
  options: [
    { id: 'tested', label: 'Yes, test its API too' },
    { id: 'left-out', label: 'No, the app alone', notice: apiLeftOut },
    { id: 'absent', label: 'It has no API of ours' },
  ],
};

export const countMobileEndpoints = 'Include those that the mobile app calls.';
