// The floor must carry nothing that the site leaves out. It is built in .build/floor.
const { require: requireTypeScript } = require('tsx/cjs/api');

const { EMPTIED, swapModules } = requireTypeScript('../../site/build/webpack.ts', __filename);
const { withShorterOutput } = requireTypeScript('../../site/build/shorterOutput.ts', __filename);

exports.onCreateWebpackConfig = ({ stage, actions, getConfig, plugins }) => {
  if (stage !== 'build-javascript') return;
  actions.setWebpackConfig({ devtool: false, plugins: [(compiler) => swapModules(compiler, EMPTIED)] });
  actions.replaceWebpackConfig(withShorterOutput(getConfig(), plugins));
};
