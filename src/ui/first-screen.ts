/** The id of a page's opening block. Browsers paint once it has arrived, and not half-way through it. */
export const firstScreenId = 'first-screen';
