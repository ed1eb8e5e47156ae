import { COLOR_NAMES, MAIN_COLORS, type ColorName, type Palette } from '@arbolitos/domain/brand/brand.ts';
import { parseColor } from '@arbolitos/domain/brand/oklch.ts';
import { LEADERS } from '@arbolitos/domain/brand/palette.ts';
import React, { useId, useState, type ReactElement, type ReactNode } from 'react';
import { STARTING_POINTS } from './startingPoints.ts';

interface ColourProps {
  name: ColorName;
  value: string;
  onChange: (hex: string) => void;
  children: ReactNode;
}

function Colour({ name, value, onChange, children }: ColourProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [isRefused, setIsRefused] = useState(false);
  const id = useId();

  function type(text: string): void {
    setTyped(text);
    setIsRefused(false);
    // Three digits are a colour too, but most often they are the half of one.
    const hex = /^\s*#?[\da-f]{0,5}$/i.test(text) ? undefined : parseColor(text);
    if (hex) onChange(hex);
  }
  function finish(): void {
    if (typed === undefined) return;
    const hex = parseColor(typed);
    setIsRefused(!hex);
    setTyped(undefined);
    if (hex) onChange(hex);
  }

  return (
    <div className="colour">
      <input
        type="color"
        aria-label={`Pick ${name}`}
        value={value.toLowerCase()}
        onChange={({ target }) => {
          setIsRefused(false);
          onChange(target.value.toUpperCase());
        }}
      />
      <div>
        <label htmlFor={id}>{name}</label>
        {isRefused ? (
          <small role="alert">That is not a solid colour. Write one like {value}.</small>
        ) : (
          <small>{children}</small>
        )}
      </div>
      <input
        id={id}
        type="text"
        spellCheck={false}
        value={typed ?? value}
        onChange={({ target }) => type(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
        onBlur={finish}
      />
    </div>
  );
}

interface ColoursProps {
  colors: Partial<Palette>;
  palette: Palette;
  onChange: (colors: Partial<Palette>) => void;
}

export function Colours({ colors, palette, onChange }: ColoursProps): ReactElement {
  const lesser = COLOR_NAMES.filter((name) => !(name in MAIN_COLORS));
  const field = (name: ColorName, note: ReactNode): ReactElement => (
    <Colour
      key={name}
      name={name}
      value={palette[name]}
      onChange={(hex) => onChange({ ...colors, [name]: hex })}
    >
      {note}
    </Colour>
  );

  function originOf(name: ColorName): ReactNode {
    const leader = LEADERS[name];
    const { [name]: chosen, ...others } = colors;
    if (!chosen) return leader ? `Follows ${leader}.` : 'Errors and warnings.';
    return (
      <button className="link" onClick={() => onChange(others)}>
        {leader ? `Let ${name} follow ${leader}` : `Use the usual ${name}`}
      </button>
    );
  }

  return (
    <section aria-label="Colours">
      <div className="title">
        <h2>Colours</h2>
        <small>Start from</small>
        {Object.entries(STARTING_POINTS).map(([name, main]) => (
          <button
            key={name}
            className="palette"
            title={name}
            aria-label={`Start from ${name}`}
            onClick={() => onChange(main)}
          >
            {Object.values(main).map((background) => (
              <i key={background} style={{ background }} />
            ))}
          </button>
        ))}
      </div>
      {Object.entries(MAIN_COLORS).map(([name, use]) => field(name as ColorName, use.split('. ')[0]))}
      <details>
        <summary>
          {lesser.length} more colours
          <span className="strip">
            {lesser.map((name) => (
              <i key={name} style={{ background: palette[name] }} />
            ))}
          </span>
        </summary>
        <div className="list">{lesser.map((name) => field(name, originOf(name)))}</div>
      </details>
    </section>
  );
}
