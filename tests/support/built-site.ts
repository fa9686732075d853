import { readFileSync } from 'node:fs';

export const hosting = JSON.parse(readFileSync('dist/hosting.json', 'utf8'));

export const htmlOf = (route) => readFileSync(`dist/site${route}/index.html`, 'utf8');
