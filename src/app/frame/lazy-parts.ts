// What the frame can do without until the page has hydrated: the menus and the search link are plain HTML meanwhile.

import { searchFlow } from '#features/search/flow.ts';
import { ignoreLateTaps } from '#flows/late-taps.ts';
import { createSiteActor } from '#flows/use-site-actor.ts';
import { visitSource } from '#leads/visit.ts';
import { mobileMenuMachine } from '#machines/mobile-menu.ts';
import { moreMenuMachine } from '#machines/more-menu.ts';

export { Toaster } from '#ui/toasts/toaster.tsx';
export { SearchDialog } from '../search-dialog.tsx';
export { MachineMenu } from './machine-menu.tsx';
export { NavigationEffects } from './navigation-effects.ts';

export const mobileMenu = createSiteActor(mobileMenuMachine, {}).start();
export const moreMenu = createSiteActor(moreMenuMachine, {}).start();
export const search = searchFlow.actor();

ignoreLateTaps(mobileMenu);
visitSource();
