import { useMediaQuery } from './use-media-query.ts';

/** A phone or a tablet, either way up: something with no terminal. */
export const useIsPhone = () => useMediaQuery('(pointer: coarse), (width < 30rem)');
