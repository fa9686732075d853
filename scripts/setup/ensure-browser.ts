import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.ts';
import { stop, succeeds } from './run.mjs';

function installBrowser() {
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    process.env.DEBIAN_FRONTEND = 'noninteractive';
    succeeds('apt-get', ['update', '-qq']);
    const install = ['install', '-qq', '--yes', '--no-install-recommends'];
    succeeds('apt-get', [...install, 'chromium', 'fonts-liberation']);
    // Apart, since the tests only run quicker with it, and not every release has it.
    succeeds('apt-get', [...install, 'chromium-headless-shell']);
  } else {
    succeeds('npx', ['playwright', 'install', '--no-shell', 'chromium']);
  }
}

if (!findBrowser()) installBrowser();
const browser = findBrowser();
if (!browser) stop('No browser found: install Chromium or Chrome, or set CHROMIUM_PATH to one.');
if (!existsSync(browser))
  stop(`CHROMIUM_PATH names ${browser}, which does not exist: correct it or unset it.`);
