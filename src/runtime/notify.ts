import type { ExternalToast } from 'sonner';
import { nextTask } from './next-task.ts';

type Kind = 'success' | 'error';

/** sonner stays out of every page's first script: the frame loads it once the page has hydrated. */
export const loadToaster = () => import('./toaster.tsx');

/** In a later task, so that the tap which raised a toast is painted first. */
const toaster = () => nextTask().then(loadToaster);

const show = (kind: Kind) => (title: string, options?: ExternalToast) => {
  void toaster().then(({ toast }) => toast[kind](title, options));
};

export const notify = { success: show('success'), error: show('error') };

export function dismissToasts() {
  void toaster().then(({ toast }) => toast.dismiss());
}
