export function afterNextFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
