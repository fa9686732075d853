declare module 'virtual:tool-names' {
  const tools: { page: string; name: string; icon: import('#content/schemas/fields.ts').IconName }[];
  export default tools;
}
