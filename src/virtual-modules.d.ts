declare module 'virtual:icon-sprite' {
  const spriteUrl: string;
  export default spriteUrl;
}

declare module 'virtual:site' {
  export const edition: 'full' | 'preview' | 'live';
  /** Addresses whose lists are empty in this edition. */
  export const emptySections: string[];
  export const serviceCount: number;
  /** The files of `content/pages/` that this edition shows. */
  export const pageSlugs: string[];
  export const buildYear: number;
  /** False in a build made with LIVE_CHECKS=off, which is deployed without the check-site function. */
  export const liveChecks: boolean;
}

/** The pictures of one content file or folder, or of `prose`, by the path written there. */
declare module 'virtual:pictures/*' {
  const pictures: Record<string, import('#domain/picture.ts').PreparedPicture>;
  export default pictures;
}
