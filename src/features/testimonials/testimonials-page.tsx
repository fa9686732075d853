import page from '#content/testimonials.ts';
import { SampleMark } from '#ui/badge.tsx';
import { ChipList } from '#ui/chip-list.tsx';
import { Showcase } from '#ui/showcase.tsx';
import { Quote } from './quote.tsx';

/** In three columns this makes rows of wide and narrow, narrow and wide, and so on. */
const isWide = (index: number) => index % 4 === 0 || index % 4 === 3;

const industries = [...new Set(page.testimonials.map(({ industry }) => industry))];

function Industries() {
  const { testimonials, industriesTitle } = page;
  return (
    <div className="card p-5 sm:p-7">
      <div className="mb-5 flex items-center justify-between gap-4">
        <h2 className="type-label text-muted">{industriesTitle}</h2>
        {testimonials.some(({ sample }) => sample) && <SampleMark />}
      </div>
      <ChipList items={industries} />
    </div>
  );
}

export function TestimonialsPage() {
  const { testimonials } = page;
  return (
    <Showcase
      page={page}
      figure={industries.length > 1 && <Industries />}
      items={testimonials}
      categoryOf={({ type }) => page.typeLabels[type]}
    >
      {(shown) => (
        <div className="grid grid-cols-1 gap-4 lg:grid-cols-3">
          {shown.map((testimonial, index) => (
            <Quote
              key={testimonial.text}
              testimonial={testimonial}
              position={testimonials.indexOf(testimonial)}
              isFeatured={isWide(index)}
            />
          ))}
        </div>
      )}
    </Showcase>
  );
}
