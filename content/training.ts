import company from './company.ts';
import type { Training } from './schemas/training.ts';

// The wording of /training. Its heading, and the courses with their fees and dates, are `training` in services-overview.ts.
const training: Training = {
  meta: {
    title: 'Cybersecurity training',
    description: `Cybersecurity training from ${company.name} in ${company.address.city}. Start with the free quiz and practice range, see what each course covers, and ask about it.`,
  },
  path: {
    title: 'Where to start',
    steps: [
      { title: 'See what you know', text: 'The quiz is free, and explains every answer.', label: 'Take the quiz', href: '/cyber-quiz' },
      { title: 'Try it by hand', text: 'The practice range is free too, and needs no account.', label: 'Open the practice range', href: '/haunted-hex/practice' },
      { title: 'Take a course', text: 'See what each covers, and ask us about it.', label: 'Choose a course', href: '/training#courses' },
    ],
  },
  courses: { eyebrow: 'Courses', title: 'What we teach.' },
  enquire: 'Enquire about this course',
  askFor: { fee: 'Ask us for the fee.', dates: 'Ask us for dates.', both: 'Ask us for the fee and dates.' },
  seeAll: 'Go to the training page',
  closing: {
    title: 'Not sure where you stand?',
    text: 'Tell us what you already know, and what you want to be able to do.',
    actions: [{ label: 'Write to us', href: '/contact?subject=Training' }],
  },
};

export default training;
