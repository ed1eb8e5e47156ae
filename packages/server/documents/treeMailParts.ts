import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { deskMailWords } from '@arbolitos/content-loader/generated/words/deskMail.ts';
import { treePath } from '@arbolitos/domain/donations/links.ts';
import { counted } from './counted.ts';
import { paragraph } from './donationMailParts.ts';
import { fill } from './fill.ts';
import type { MailBlock, MailContext } from './mailTypes.ts';
import type { NamedTree } from './shapes.ts';

export function greeting(name: string, { language }: MailContext): MailBlock {
  const words = deskMailWords[language];
  return paragraph(name ? fill(words.greeting, { name }) : words.greetingWithoutName);
}

export function projectName(slug: string, { language }: MailContext): string {
  return projects[language].find((project) => project.slug === slug)?.name ?? slug;
}

/** A link to each tree, with its facts, and then how many more there are. */
export function treeList<Tree extends NamedTree>(
  { trees, treeCount = trees.length }: { trees: Tree[]; treeCount?: number },
  { language, siteUrl }: MailContext,
  factsOf: (tree: Tree) => (string | false | null)[] = () => [],
): MailBlock[] {
  const items = trees.map((tree) => ({
    text: [tree.name, tree.id, ...factsOf(tree)].filter(Boolean).join(' · '),
    href: siteUrl + treePath(language, tree.id),
  }));
  const more = treeCount - trees.length;
  return [
    { type: 'list', items },
    ...(more > 0 ? [paragraph(counted(deskMailWords[language].planted.more, more))] : []),
  ];
}
