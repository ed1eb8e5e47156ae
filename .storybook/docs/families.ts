import type { IndexEntry, StoryIndex } from 'storybook/internal/types';

export interface Family {
  name: string;
  isOfSections: boolean;
  /** The story that pictures it: the one tagged `cover`, or else its first. */
  coverId: string;
  href: string;
  members: { name: string; href: string }[];
}

const familyOf = ({ title }: IndexEntry): string => /^(Sections\/)?[^/]+/.exec(title)?.[0] ?? title;
const lastPart = (title: string): string => title.replace(/.*\//, '');

/** Each folder of sections, and each other heading of the sidebar. */
export function familiesIn(index: StoryIndex): Family[] {
  const entries = Object.values(index.entries);
  const stories = entries.filter(({ type }) => type === 'story');
  function pageOf(title: string): string {
    const docs = entries.find((entry) => entry.title === title && entry.type === 'docs');
    return docs
      ? `?path=/docs/${docs.id}`
      : `?path=/story/${stories.find((story) => story.title === title)?.id}`;
  }

  return [...new Set(stories.map(familyOf))].flatMap((family) => {
    const own = stories.filter((story) => familyOf(story) === family);
    const cover = own.find(({ tags }) => tags?.includes('cover')) ?? own[0];
    if (!cover) return [];
    const titles = [...new Set(own.map(({ title }) => title))];
    return {
      name: lastPart(family),
      isOfSections: family.startsWith('Sections/'),
      coverId: cover.id,
      href: pageOf(cover.title),
      members: titles.map((title) => ({ name: lastPart(title), href: pageOf(title) })),
    };
  });
}
