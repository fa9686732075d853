import articles from 'virtual:content/articles';
import reading from '#content/reading.ts';
import resources from '#content/resources.ts';
import { ClosingCall } from '#ui/closing-call.tsx';
import { FilteredList } from '#ui/filtered-list.tsx';
import { Icon } from '#ui/icon.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { ArticleList } from './article-list.tsx';

/** Fewer are quicker to scroll through than to filter. */
const leastToFilter = 7;

export function BlogPage() {
  const list = (shown: typeof articles) => <ArticleList articles={shown} level="h2" />;
  return (
    <>
      {articles.length === 0 ? (
        <PageHero {...resources.articles} lead="We have not published any articles yet." />
      ) : (
        <>
          <PageHero {...resources.articles}>
            <a
              data-unsearched
              href="/feed.xml"
              className="inline-flex items-center gap-2 text-base text-link print:hidden"
            >
              <Icon name="rss" className="size-4" />
              Follow by RSS
            </a>
          </PageHero>
          {/* A search should find the article itself. */}
          <div data-unsearched className="paper py-12 lg:py-20">
            <div className="page-width">
              {articles.length < leastToFilter ? (
                list(articles)
              ) : (
                <FilteredList
                  label="Filter by category"
                  items={articles}
                  categoryOf={({ category }) => category}
                >
                  {list}
                </FilteredList>
              )}
            </div>
          </div>
        </>
      )}
      <ClosingCall {...reading.closing} />
    </>
  );
}
