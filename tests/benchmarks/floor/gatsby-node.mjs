// The floor must carry nothing that the site leaves out. It is built in .build/floor.
import { require as requireTypeScript } from 'tsx/cjs/api';

const { EMPTIED, swapModules } = requireTypeScript('../../site/build/webpack.ts', import.meta.url);
const { withShorterOutput } = requireTypeScript('../../site/build/shorterOutput.ts', import.meta.url);

export const onCreateWebpackConfig = ({ stage, actions, getConfig, plugins }) => {
  if (stage !== 'build-javascript') return;
  actions.setWebpackConfig({ devtool: false, plugins: [(compiler) => swapModules(compiler, EMPTIED)] });
  actions.replaceWebpackConfig(withShorterOutput(getConfig(), plugins));
};
