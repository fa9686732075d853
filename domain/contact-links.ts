const digitsOf = (phone: string) => phone.replace(/\D/g, '');

export const telHref = (phone: string) => `tel:+${digitsOf(phone)}`;

export const whatsAppHref = (phone: string) => `https://wa.me/${digitsOf(phone)}`;

type Address = Record<'street' | 'city' | 'state' | 'postcode' | 'country', string>;

export const addressLine = ({ street, city, state, postcode, country }: Address) =>
  `${street}, ${city}, ${state} ${postcode}, ${country}`;
