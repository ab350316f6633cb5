/** The published levels, as pictures to look through. */

import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { titleAddress } from '../../../../kit/cabinet.ts';
import type { Gallery } from '../../../../kit/gallery.ts';
import { pause } from '../../../../kit/pause.ts';
import { wayBack } from '../../../../kit/router.ts';
import { BackLink } from '../../../../kit/ui/back-link.tsx';
import { Button } from '../../../../kit/ui/button.tsx';
import { Picture } from '../../../../kit/ui/picture.tsx';
import { TabPanel, Tabs } from '../../../../kit/ui/tabs.tsx';
import type { GalleryLevel } from '../../../../protocol/gallery-wire.ts';
import { MAX_NAME_LENGTH } from '../../level/limits.ts';
import { readLevel } from '../../level/read.ts';
import { TEDDY_ICON } from '../../view/art/icons.ts';
import { inGallery, OWN_LEVELS, shelfAddress } from '../addresses.ts';
import { Page } from '../page.tsx';
import { Thumbnail } from '../thumbnail.tsx';
import { titleOf } from '../words.ts';
import type { Browsing, Order } from './browsing.ts';
import { SetbackNote } from './missing-page.tsx';
import { Byline, Counts } from './parts.tsx';

const ORDER_NAMES: Readonly<Record<Order, string>> = {
  new: 'New',
  liked: 'Liked',
  hard: 'Hard',
  [OWN_LEVELS]: 'Yours',
};

const HOW_TO_PUBLISH = 'In My levels, choose More on a level that you have cleared, then Publish.';

interface GalleryPageProps {
  readonly gallery: Gallery;
  readonly browsing: Browsing;
}

interface CardProps {
  readonly published: GalleryLevel;
  readonly tag: string | undefined;
}

function Card({ published, tag }: CardProps): VNode {
  const { id, text } = published;
  const { level } = useMemo(() => readLevel(text), [text]);
  return (
    <li>
      <a class="workshop-card gallery-card" href={inGallery(id)}>
        <Thumbnail level={level} />
        <h2>
          <bdi>{titleOf(published)}</bdi>
        </h2>
        <Byline level={published} tag={tag} />
        <Counts level={published} />
      </a>
    </li>
  );
}

function whyEmpty({ search, order }: Browsing): string {
  const words = search.value.trim();
  const isOwn = order.value === OWN_LEVELS;
  if (words) return `No level${isOwn ? ' of yours' : ''} has “${words}” in its name.`;
  return `${isOwn ? 'You have no level in the gallery.' : 'Be the first to publish a level.'} ${HOW_TO_PUBLISH}`;
}

function Cards({ gallery, browsing }: GalleryPageProps): ComponentChildren {
  const list = useRef<HTMLUListElement>(null);
  const { value: levels } = browsing.levels;
  const { value: setback } = browsing.setback;

  if (!levels?.length && !browsing.next.value) {
    if (!levels && !setback) return <p class="workshop-note gallery-end">Loading…</p>;
    return (
      <div class="workshop-welcome is-alone">
        <Picture drawing={TEDDY_ICON} />
        {setback ? (
          <SetbackNote setback={setback} tryAgain={() => browsing.fetchMore()} />
        ) : (
          <p role="status">{whyEmpty(browsing)}</p>
        )}
      </div>
    );
  }

  /** The focus goes on to the first new card, since its button moves a long way or goes. */
  async function showMore(): Promise<void> {
    const count = levels?.length ?? 0;
    await browsing.fetchMore();
    await pause();
    list.current?.querySelectorAll('a')[count]?.focus();
  }

  const shown = levels ?? [];
  const tags = gallery.tagsAmong(shown.map(({ player, author }) => ({ player, name: author })));
  return (
    <>
      <ul ref={list} class="workshop-cards">
        {shown.map((level) => (
          <Card key={level.id} published={level} tag={tags.get(level.player)} />
        ))}
      </ul>
      <div class="gallery-end">
        {setback && <SetbackNote setback={setback} />}
        {browsing.next.value && (
          <Button onPress={showMore}>{setback ? 'Try again' : 'More levels'}</Button>
        )}
      </div>
    </>
  );
}

export function GalleryPage(props: GalleryPageProps): VNode {
  const { browsing } = props;
  const order = browsing.order.value;
  const title = titleAddress('teddyball');
  const isAbsent = browsing.setback.value?.kind === 'no-server';
  return (
    <Page class="workshop-shelf" back={title}>
      <header class="workshop-header">
        <BackLink to={wayBack(title)}>‹ Back</BackLink>
        <h1>Gallery</h1>
        <BackLink to={shelfAddress(null)}>My levels</BackLink>
      </header>
      {!isAbsent && (
        <div class="gallery-choices">
          <Tabs
            label="Order"
            panel="gallery"
            names={ORDER_NAMES}
            chosen={order}
            onChoose={(chosen) => browsing.sortBy(chosen)}
          />
          <input
            type="text"
            aria-label="Search by name"
            placeholder="Search by name"
            enterKeyHint="search"
            autocomplete="off"
            maxLength={MAX_NAME_LENGTH}
            value={browsing.search.value}
            onInput={({ currentTarget }) => browsing.searchFor(currentTarget.value)}
          />
        </div>
      )}
      <TabPanel id="gallery" label={ORDER_NAMES[order]} class="gallery-panel">
        <Cards {...props} />
      </TabPanel>
    </Page>
  );
}
