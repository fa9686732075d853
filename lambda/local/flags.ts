import { parseArgs } from 'node:util';
import { SettingError } from '../shared/settings.ts';

const options = {
  port: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export function readFlags() {
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    throw new SettingError(
      `${(error as Error).message.split(/\.\s/)[0]}. The flags are --port, --help and --version.`,
    );
  }
}

/** The environment, with `--port` in place of PORT if it was given. */
export const withPortFlag = ({ port = process.env.PORT }: { port?: string }) => ({
  ...process.env,
  PORT: port,
});
