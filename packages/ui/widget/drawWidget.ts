import { widgetWords } from '@arbolitos/content-loader/generated/words/widget.ts';
import { HILLSIDE, hillsideOf, type Figure } from '@arbolitos/domain/forests/hillside.ts';
import { percentOf, type Progress } from '@arbolitos/domain/forests/progress.ts';
import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { markup, type Markup } from '@arbolitos/domain/markup.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';

export type WidgetForest = Pick<
  ForestSummary,
  'title' | 'language' | 'trees' | 'goal' | 'daysLeft' | 'isOpen'
>;

export type WidgetState =
  { status: 'loading' | 'failed' | 'unknown' | 'noScript' } | { status: 'ready'; forest: WidgetForest };

export interface WidgetLinks {
  /** The forest's page. */
  page: string;
  giveToForest: string;
  giveAnyway: string;
}

type Words = (typeof widgetWords)[Language];

const counted = (words: Words, key: 'ofGoal' | 'daysLeft', count: number): string =>
  words[`${key}_${count === 1 ? 'one' : 'other'}`].replace(/\{\{.*?\}\}/g, formatCount(count));

function drawHillside(figures: Figure[]): Markup {
  const groups = figures.map(({ x, y, scale, shapes }) => {
    const paths = shapes.map(
      ({ d, color, opacity = 1 }) =>
        markup`<path d="${d}" fill="var(--color-${color})" opacity="${String(opacity)}"/>`,
    );
    return markup`<g transform="translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${scale.toFixed(2)})">${paths}</g>`;
  });
  return markup`<svg viewBox="${`0 0 ${HILLSIDE.width} ${HILLSIDE.height}`}" aria-hidden="true">${groups}</svg>`;
}

function drawProgress({ trees, goal }: Progress, words: Words): Markup {
  const percent = percentOf({ trees, goal });
  const [given, ofGoal] = [formatCount(trees), counted(words, 'ofGoal', goal)];
  const width = trees > 0 ? Math.min(100, Math.max(2, percent)) : 0;
  return markup`<div role="progressbar" aria-label="${words.title}" aria-valuemin="0" aria-valuemax="${String(goal)}"
aria-valuenow="${String(Math.min(trees, goal))}" aria-valuetext="${given} ${ofGoal}">
<p class="figures"><strong>${given}</strong> ${ofGoal} <b>${trees > 0 && percent === 0 ? '<1' : formatCount(percent)}%</b></p>
<div class="bar"><div style="width:${String(width)}%"></div></div></div>`;
}

function drawButton(href: string, label: string, words: Words): Markup {
  return markup`<a class="give" href="${href}" target="_blank" rel="noopener">${label}<span class="unseen"> ${words.newTab}</span></a>`;
}

function drawForest(forest: WidgetForest, words: Words, links: WidgetLinks): Markup {
  const { title, language, daysLeft, isOpen } = forest;
  const standing = isOpen ? daysLeft && counted(words, 'daysLeft', daysLeft) : words.ended;
  return markup`<div class="land">${drawHillside(hillsideOf(forest))}</div>
${standing ? markup`<p class="pill standing">${standing}</p>` : ''}
<div class="body"><h1 lang="${language}"><a href="${links.page}" target="_blank" rel="noopener">${title}</a></h1>
${drawProgress(forest, words)}
${isOpen ? drawButton(links.giveToForest, words.give, words) : drawButton(links.giveAnyway, words.giveAnyway, words)}</div>`;
}

/** What stands under the brand, as HTML. It has no React, which alone outweighs all that the widget may load. */
export function drawWidget(state: WidgetState, language: Language, links: WidgetLinks): Markup {
  const words = widgetWords[language];
  if (state.status === 'ready') return drawForest(state.forest, words, links);

  const { status } = state;
  // No spots either, which would say that nothing has been given.
  const land = hillsideOf({ trees: 0, goal: 1 }).filter(({ kind }) => kind === 'scenery');
  return markup`<div class="land">${drawHillside(land)}</div>
<div class="body ${status}"><div class="notice"><h1>${words[status]}</h1>
${status === 'unknown' ? markup`<p>${words.unknownHint}</p>` : ''}
${status === 'failed' ? markup`<button type="button">${words.retry}</button>` : ''}
${status === 'loading' ? markup`<div class="bar"></div>` : ''}</div>
${drawButton(status === 'unknown' ? links.giveAnyway : links.giveToForest, words.giveAnyway, words)}</div>`;
}
