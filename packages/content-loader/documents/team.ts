import type { TeamPage } from '@arbolitos/domain/content/team.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<TeamPage>({
  type: { name: 'TeamPage', from: 'team.ts' },
  source: 'pages/team.yml',
  schema: (f) => {
    const member = f.object({
      name: f.plain,
      role: f.text,
      image: f.picture.optional(),
      hoverVideo: f.file.optional(),
    });
    const group = f.object({ title: f.text, intro: f.text, members: f.list(member) });
    return f.object({
      intro: f.intro,
      staff: group,
      consultants: group,
      board: group,
    });
  },
});
