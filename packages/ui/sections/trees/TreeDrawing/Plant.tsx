import type { PlantForm } from '@arbolitos/domain/content/species.ts';
import type { ReactElement } from 'react';
import { color } from '../../../tokens/tokens.ts';

const LEAF = 'M0 0C-9-7-8-19 0-27 8-19 9-7 0 0z';
const steps = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The sun lights one half of each shape. */
const SUNLIT = { fill: color.lemon, opacity: 0.22 };

function Leaf({ transform, isDark }: { transform: string; isDark?: boolean }): ReactElement {
  return (
    <g transform={transform}>
      <path d={LEAF} fill={isDark ? color.pine : color.leaf} />
      <path d="M0 0V-27C8-19 9-7 0 0z" {...SUNLIT} />
    </g>
  );
}

function Broadleaf({ stage }: { stage: number }): ReactElement {
  const count = 2 + stage * 2;
  const size = 1.35 - stage * 0.19;
  const top = 27 * size - 100;
  return (
    <>
      <path d={`M-1.8 0L-.6 ${top}h1.2L1.8 0z`} fill={color.clay} />
      {steps(count).map((index) => {
        const share = index / count;
        const reach = (stage - 1) * 7.5 * (1 - share * share);
        const side = index % 2 ? 1 : -1;
        return (
          <g
            key={index}
            transform={`translate(0 ${-26 + (top + 24) * share}) rotate(${side * (66 - share * 30)})`}
          >
            <path d={`M-.6 0v${-reach - 2}h1.2V0z`} fill={color.clay} />
            {reach > 9 &&
              [-48, 48].map((turn) => (
                <Leaf
                  key={turn}
                  transform={`translate(0 ${-reach * 0.7}) rotate(${turn}) scale(${size * 0.85})`}
                  isDark={turn * side > 0}
                />
              ))}
            <Leaf transform={`translate(0 ${-reach}) scale(${size})`} isDark={index % 3 === 0} />
          </g>
        );
      })}
      <Leaf transform={`translate(0 ${top}) scale(${size})`} />
    </>
  );
}

function Conifer({ stage }: { stage: number }): ReactElement {
  const count = stage + 1;
  const rise = 78 / (count + 0.7);
  return (
    <>
      <path d="M-2.4 0L-1-60h2L2.4 0z" fill={color.clay} />
      {steps(count).map((index) => {
        const half = 12 + (21 * (count - index - 0.5)) / count;
        const tall = rise * 1.7;
        // From the tip, down one side, and back to the trunk under two sprays of needles.
        const side = `M0 ${-tall}Q${half * 0.35} ${-tall * 0.35} ${half} -2q${-half * 0.2} 4 ${-half * 0.42} 1q${-half * 0.08} 4 ${-half * 0.34} 1Q${half * 0.15} 3 0 3z`;
        return (
          <g
            key={index}
            transform={`translate(0 ${-22 - index * rise})`}
            fill={index % 2 ? color.leaf : color.pine}
          >
            <path d={side} transform="translate(.2) scale(-1 1)" />
            <path d={side} />
            <path d={side} {...SUNLIT} />
          </g>
        );
      })}
    </>
  );
}

function Rosette({ stage }: { stage: number }): ReactElement {
  const pairs = stage + 1;
  return (
    <>
      {steps(pairs)
        .flatMap((index) => [index - pairs, pairs - index])
        .concat(0)
        .map((place) => (
          <Leaf
            key={place}
            transform={`rotate(${(place * 62) / pairs}) scale(1.1 ${3.7 - (1.7 * Math.abs(place)) / pairs})`}
            isDark={place % 2 !== 0}
          />
        ))}
    </>
  );
}

const ARMS = ['M0-8V-92', 'M0-30q-22 0-22-20v-18', 'M0-42q22 0 22-20v-18'];

function Cactus({ stage }: { stage: number }): ReactElement {
  const d = ARMS.slice(0, stage).join('');
  return (
    <g fill="none" strokeLinecap="round">
      <path d={d} stroke={color.leaf} strokeWidth="16" />
      <path d={d} stroke={color.lemon} strokeWidth="2" strokeDasharray="1 6" opacity=".6" />
    </g>
  );
}

const FORMS = { broadleaf: Broadleaf, conifer: Conifer, rosette: Rosette, cactus: Cactus };
/** The heights at which a drawing gains branches. */
const STAGES_CM = [0, 35, 70, 130];

/** For an SVG: a plant 100 units tall that stands on the origin. A taller one is drawn fuller. */
export function Plant({
  form = 'broadleaf',
  heightCm,
}: {
  form?: PlantForm;
  heightCm: number;
}): ReactElement {
  const Form = FORMS[form];
  return <Form stage={STAGES_CM.filter((least) => heightCm >= least).length} />;
}
