import { settingsFor } from './shared.mjs';

export default { ...settingsFor('domain'), ignorers: ['wording'] };
