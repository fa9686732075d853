declare module 'virtual:content/articles' {
  const articles: import('#content/schemas/articles.ts').ArticleSummary[];
  export default articles;
}

declare module '#content/legal/*' {
  export const fields: import('#content/schemas/legal.ts').LegalText & { dateText: string };
  export const headings: import('#content/schemas/reading.ts').ProseHeading[];
  const Body: import('mdx/types').MDXContent;
  export default Body;
}

/** The MDX files of a folder that this edition shows, by slug. */
declare module 'virtual:texts/articles' {
  const texts: Map<string, () => Promise<import('./load-article.ts').ArticleModule>>;
  export default texts;
}

declare module 'virtual:texts/pages' {
  const texts: Map<string, () => Promise<import('./own-page.tsx').OwnPageModule>>;
  export default texts;
}
