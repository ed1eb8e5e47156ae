import { storyNameFromExport, toId } from 'storybook/internal/csf';

/** The ID of a screen's story, by the names of both. */
export function storyOfScreen(screen: string, story = 'Default'): string {
  return toId(`${screen === 'DeskScreen' ? 'Desk/App' : 'Screens'}/${screen}`, storyNameFromExport(story));
}
