import services from 'virtual:content/services';
import content from '#content/scoping.ts';

/** The owner's questions, with the names of the services that the site has. */
export const questionnaire = {
  ...content,
  names: Object.fromEntries(services.map(({ slug, name }) => [slug, name])),
};
