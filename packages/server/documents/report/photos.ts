import { shortDate } from '@arbolitos/domain/shortDates.ts';
import { fill } from '../fill.ts';
import type { Box, Mark } from '../pdf/drawing.ts';
import { cutLine } from '../pdf/typeset.ts';
import {
  beside,
  flushLeft,
  INK,
  leafBox,
  LEFT,
  paragraph,
  stack,
  WIDTH,
  type Block,
  type Chapter,
} from './blocks.ts';
import type { ReportData, ReportPictures, SizedPicture } from './shapes.ts';
import { projectOf, wordsOf } from './wording.ts';

type Photo = ReportPictures['photos'][number];

const GAP = 12;
const CAPTION = 28;
/** For each number of photos, how many stand in each row, and how tall that row is. */
const ROWS: [count: number, height: number][][] = [
  [[1, 336]],
  [[2, 220]],
  [
    [1, 290],
    [2, 190],
  ],
  [
    [1, 300],
    [3, 180],
  ],
  [
    [2, 270],
    [3, 220],
  ],
];
export const MOST_PHOTOS = ROWS.length;

const isUpright = ({ picture }: Photo): boolean => picture.height > picture.width;

/** Fills the box with the picture's middle. */
export function cropped({ name, width, height }: SizedPicture, box: Box, clip = leafBox(box)): Mark {
  const scale = Math.max(box.width / width, box.height / height);
  const size = { width: width * scale, height: height * scale };
  const [x, y] = [box.x + (box.width - size.width) / 2, box.y + (box.height - size.height) / 2];
  return { clip, marks: [{ picture: name, box: { x, y, ...size } }] };
}

function captioned(photo: Photo, { x, width: room, height }: Omit<Box, 'y'>, data: ReportData): Block {
  const { photos: words } = wordsOf(data);
  // A wide frame would cut the head and the foot off an upright tree.
  const width = room === WIDTH && isUpright(photo) ? height * 0.8 : room;
  const what = fill(words[photo.subject], { day: shortDate(photo.on, data.language) });
  const where = projectOf(photo.projectSlug, data).name;
  const title = cutLine(
    photo.isCredited ? `${words.credited} · ${where}` : where,
    { face: 'body', size: 8.5 },
    width,
  );
  return {
    height: height + CAPTION,
    draw: (top) => [
      cropped(photo.picture, { x, y: top, width, height }),
      flushLeft(title, x, top + height + 14, photo.isCredited ? INK.credited : 'forest'),
      flushLeft(cutLine(what, { face: 'text', size: 8 }, width), x, top + height + 25, 'inkMuted'),
    ],
  };
}

export function photos(data: ReportData, all: Photo[]): Chapter {
  const { photos: words } = wordsOf(data);
  // The first frames are the widest.
  const queue = [...all.filter((photo) => !isUpright(photo)), ...all.filter(isUpright)];
  const rows = (ROWS[queue.length - 1] ?? []).map(([count, height]) => {
    const width = (WIDTH - (count - 1) * GAP) / count;
    const cells = queue
      .splice(0, count)
      .map((photo, index) => captioned(photo, { x: LEFT + index * (width + GAP), width, height }, data));
    return beside(cells, GAP);
  });
  const intro = all.some(({ subject }) => subject === 'count')
    ? `${words.intro} ${words.wholePlace}`
    : words.intro;
  return { title: words.title, blocks: [stack([paragraph(intro), ...rows])] };
}
