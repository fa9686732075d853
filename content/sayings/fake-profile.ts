import type { Sayings } from '../schemas/sayings.ts';

// How people say what situations/fake-profile.ts is about. Model-written; the Hindi is model-translated.
const sayings: Sayings = [
  'Someone made a fake account in my name',
  'My photo is on a matrimonial site where I never registered',
  'Somebody is pretending to be me on Facebook',
  'A fake Instagram is using my photos',
  'My profile was cloned',
  'An unknown number with my picture is asking my friends for money',
  'Someone is impersonating me',
  'A duplicate profile is sending friend requests to my relatives',
  'Someone created an ID of my wife and posts vulgar things',
  'My name and number were put on an escort site',
  'A fake page is using our company name and logo',
  'How do I report and remove an impostor account',
  'Someone is using my identity on Tinder',
  'There is a second LinkedIn profile of me that is not mine',
  'An anonymous account is posting lies about me with my photo',
  'Somebody is using my photo on Facebook',
  'Someone copied my profile',
  'People are getting requests from an account that looks like mine',
  'A matrimonial profile was made with my details',
  'Someone opened a Telegram channel in my name',
  'Somebody is chatting with people as me',
  'My father’s name and photo are being used to collect donations',

  'किसी ने मेरी फर्जी आईडी बना ली',
  'मेरी फोटो लगाकर नकली प्रोफाइल बनाई है',
  'मेरे नाम से दोस्तों से पैसे माँग रहा है',
  'बहन के नाम का फेक अकाउंट बना है',
  'कोई मेरी डीपी इस्तेमाल कर रहा है',
  'नकली अकाउंट कैसे हटवाएँ',
  'मेरे नाम की दूसरी आईडी से रिक्वेस्ट जा रही है',

  'kisi ne meri fake id banayi hai',
  'meri photo laga ke account bana liya',
  'mere naam se logo se paise mang raha hai',
  'farzi profile kaise delete karaye',
  'insta pe meri duplicate id hai',
  'meri dp use karke message kar raha',
  'beti ke naam ki nakli id bani hai',
  'koi mere naam se chat kar raha hai',
  'meri pic churakar id chala raha hai',
  'fake account se gande post daal raha hai',
];

export default sayings;
