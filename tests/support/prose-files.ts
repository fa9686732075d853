const articleFields = {
  title: 'A title',
  category: 'Guides',
  date: '2025-03-04',
  excerpt: 'An excerpt.',
  readTime: 5,
};

/** An article with the five fields that it needs. Its body starts on line 9. */
export function article(fields = {}, body = 'Some words.') {
  const lines = Object.entries({ ...articleFields, ...fields }).filter(([, value]) => value !== undefined);
  return `---\n${lines.map(([name, value]) => `${name}: ${value}\n`).join('')}---\n\n${body}\n`;
}

export const ownPage = (more = '', body = 'Some words.') =>
  `---\ntitle: Careers\ndescription: Work with us.\n${more}\n---\n\n${body}\n`;

export const savedOnWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
