import { settingsFor } from './shared.mjs';

export default settingsFor('machines');
