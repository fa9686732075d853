import type { Plugin } from 'vite';

// The libraries run at once. The quiz and the game are here so that a first tap does not wait for the compiler.
const runsSoon = ['react-dom', 'libraries', 'cyber-quiz', 'cyber-game'];

/** Has Chrome compile the app in the background as it downloads, not function by function on the main thread. */
export function eagerCompilePlugin(): Plugin {
  return {
    name: 'everybit:eager-compile',
    generateBundle: {
      // The hint counts only at the very top, where Vite too adds a line.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && (file.isEntry || runsSoon.includes(file.name)))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
