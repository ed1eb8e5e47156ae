// Each of these runs inside the page, so it can use nothing from outside its own body.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Words, a control's icon or its outline. */
export interface Ink {
  kind: 'words' | 'icon' | 'outline';
  label: string;
  /** Red, green, blue and opacity, each from 0 to 255. */
  colour: number[];
  /** The least contrast that WCAG allows it. */
  needs: number;
  /** One for each line. */
  boxes: Box[];
}

export interface Ring {
  label: string;
  box: Box;
}

export interface OverPictures {
  inks: Ink[];
  rings: Ring[];
}

/** Lets a test change what the page shows, until `restore`. */
export interface Stage {
  /** Lengthens the texts or not, hovers over everything or nothing, and tells what then lies on a picture. */
  arrange(state: { isLong: boolean; isHovered: boolean }): OverPictures;
  /** Draws a CSS background in place of every picture. The ink is hidden, unless it is `marked` in magenta. */
  paint(background: string, show?: 'marked' | 'rings'): void;
  restore(): void;
}

/** Gives nothing for a page without pictures. */
export function openStage(): Stage | undefined {
  const PICTURES = 'img, video, canvas';
  const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
  const RING_REACH = 8;
  const root = document.querySelector(':modal') ?? document.body;
  const all = (selector: string): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(selector)];
  const isShown = (element: Element): boolean =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const backdrops = all('*').filter((element) =>
    /url\("(?!data:)/.test(getComputedStyle(element).backgroundImage),
  );
  if (backdrops.length === 0 && !all(PICTURES).some(isShown)) return undefined;

  const undo: (() => void)[] = [];
  const flag = (element: Element, name: string): void => {
    element.setAttribute(`data-stage-${name}`, '');
    undo.push(() => element.removeAttribute(`data-stage-${name}`));
  };
  for (const element of backdrops) flag(element, 'backdrop');
  const marks = undo.length;

  // A page has one pointer and one focus, so attributes stand in for them.
  const restoreRules: (() => void)[] = [];
  function rewrite(rules: CSSRuleList): void {
    for (const rule of [...rules]) {
      if (rule instanceof CSSConditionRule) rewrite(rule.cssRules);
      if (!(rule instanceof CSSStyleRule)) continue;
      const { selectorText } = rule;
      if (/:hover|:focus-visible/.test(selectorText)) {
        rule.selectorText = selectorText
          .replaceAll(':hover', ':is(:hover, [data-stage-hover] *)')
          .replaceAll(':focus-visible', ':is(:where([data-stage-rings]) [data-stage-ring])');
        restoreRules.push(() => (rule.selectorText = selectorText));
      }
      // The oldest supported browsers do not know this function.
      for (const mixed of rule.style.cssText.match(/[\w-]+(?=:[^;]*color-mix\()/g) ?? []) {
        const index = rule.insertRule(`${mixed}: unset`, rule.cssRules.length);
        restoreRules.unshift(() => rule.deleteRule(index));
      }
    }
  }
  for (const { cssRules } of document.styleSheets) rewrite(cssRules);
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  function colourOf(css: string, element: Element): number[] {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = css;
    pen.fillRect(0, 0, 1, 1);
    const colour = [...pen.getImageData(0, 0, 1, 1).data];
    for (let next: Element | null = element; next; next = next.parentElement)
      colour[3]! *= Number(getComputedStyle(next).opacity);
    return colour;
  }

  const boxOf = ({ x, y, width, height }: DOMRect, margin = 0): Box => ({
    x: x + scrollX - margin,
    y: y + scrollY - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  });
  const meet = (a: Box, b: Box): boolean =>
    Math.min(a.x + a.width, b.x + b.width, innerWidth) - Math.max(a.x, b.x, 0) >= 1 &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) >= 1;
  const nameOf = (element: Element): string =>
    (element.getAttribute('aria-label') ?? element.textContent).trim().slice(0, 40);

  const isOnlySpoken = (element: Element | null): boolean =>
    !!element && (getComputedStyle(element).clipPath === 'inset(50%)' || isOnlySpoken(element.parentElement));

  function textNodes(): Text[] {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found: Text[] = [];
    while (walker.nextNode()) found.push(walker.currentNode as Text);
    return found.filter(
      ({ data, parentElement }) => data.trim() && isShown(parentElement!) && !isOnlySpoken(parentElement),
    );
  }

  function lengthen(node: Text): void {
    const { data } = node;
    // A figure, a date or an ID has no longer form.
    if (!/\p{L}{3}/u.test(data) || /\d/.test(data)) return;
    const most = node.parentElement!.closest('p') ? 240 : node.parentElement!.closest('h1, h2, h3') ? 80 : 40;
    node.data = `${data} `.repeat(most).slice(0, Math.max(most, data.length));
    undo.push(() => (node.data = data));
  }

  function find(): OverPictures {
    const pictures = [...all(PICTURES), ...backdrops]
      .filter(isShown)
      .map((picture) => boxOf(picture.getBoundingClientRect()));
    const isOnPicture = (box: Box): boolean => pictures.some((picture) => meet(picture, box));
    const found: OverPictures = { inks: [], rings: [] };
    const words = new Highlight();
    CSS.highlights.set('stage', words);

    for (const node of textNodes()) {
      const range = new Range();
      range.selectNodeContents(node);
      const boxes = [...range.getClientRects()].map((line) => boxOf(line)).filter(isOnPicture);
      if (boxes.length === 0) continue;
      const parent = node.parentElement!;
      const { color, fill, fontSize, fontWeight } = getComputedStyle(parent);
      const isLarge = parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24);
      const colour = colourOf(parent instanceof SVGElement ? fill : color, parent);
      found.inks.push({
        kind: 'words',
        label: `"${node.data.trim().slice(0, 40)}"`,
        colour,
        needs: isLarge ? 3 : 4.5,
        boxes,
      });
      words.add(range);
      flag(parent, 'words');
    }

    for (const control of all(CONTROLS).filter(isShown)) {
      const add = (part: Ink['kind'], element: Element, css: string): void => {
        const boxes = [boxOf(element.getBoundingClientRect())].filter(isOnPicture);
        const colour = colourOf(css, element);
        if (boxes.length === 0 || colour[3] === 0) return;
        found.inks.push({
          kind: part,
          label: `the ${part} of "${nameOf(control)}"`,
          colour,
          needs: 3,
          boxes,
        });
        flag(element, part);
      };
      const icons = control.matches('a, button') ? control.querySelectorAll('svg') : [];
      for (const icon of icons) add('icon', icon, getComputedStyle(icon).color);
      const { backgroundColor, borderTopColor, borderTopWidth } = getComputedStyle(control);
      if (parseFloat(borderTopWidth) > 0 && colourOf(backgroundColor, control)[3]! < 255)
        add('outline', control, borderTopColor);

      // A card's link draws its ring round the whole card.
      const isStretched = getComputedStyle(control, '::after').position === 'absolute';
      const isOwnFrame = !isStretched || getComputedStyle(control).position !== 'static';
      const framed = isOwnFrame ? control : (control.offsetParent ?? control);
      const box = boxOf(framed.getBoundingClientRect(), RING_REACH);
      // Rings that touch cannot be told apart, and a row of cards repeats its first.
      const isRepeat = all('[data-stage-ring]').some(
        (other) =>
          other.className === control.className &&
          other.parentElement!.className === control.parentElement!.className,
      );
      if (!isOnPicture(box) || isRepeat) continue;
      found.rings.push({ label: `the focus ring of "${nameOf(control)}"`, box });
      flag(control, 'ring');
    }
    return found;
  }

  function reset(keep: number): void {
    for (const step of undo.splice(keep)) step();
    sheet.replaceSync('');
    document.documentElement.removeAttribute('data-stage-rings');
  }

  return {
    arrange({ isLong, isHovered }) {
      reset(marks);
      if (isHovered) flag(document.documentElement, 'hover');
      if (isLong) textNodes().forEach(lengthen);
      return find();
    },
    paint(background, show) {
      const ink = show === 'marked' ? '#f0f' : 'transparent';
      document.documentElement.toggleAttribute('data-stage-rings', show === 'rings');
      // Moving a picture out of its own box keeps the layout. Masks go, since the oldest browsers need a prefix for them.
      sheet.replaceSync(`
        ${PICTURES}, [data-stage-backdrop] { object-position: -99999px 0 !important; background: ${background} !important; }
        *, ::before, ::after { mask-image: none !important; }
        :where(:focus-visible) { outline: none; }
        ::highlight(stage) { color: transparent; background: ${ink}; }
        [data-stage-words] { -webkit-text-fill-color: transparent !important; text-decoration-color: transparent !important; }
        text[data-stage-words], tspan[data-stage-words] { fill: transparent !important; }
        [data-stage-icon] { color: ${ink} !important; }
        [data-stage-outline] { border-color: ${ink} !important; }`);
    },
    restore() {
      reset(0);
      for (const step of restoreRules) step();
      CSS.highlights.delete('stage');
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    },
  };
}
