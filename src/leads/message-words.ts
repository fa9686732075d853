export const messageWords = {
  sent: 'It is on its way to our team.',
  reference: 'Your reference is {reference}. Quote it if you call us. No confirmation is mailed to you.',
  failed: 'We could not confirm that this reached us.',
  copy: 'Copy receipt',
  print: 'Print receipt',
};
