// The site's stack with nothing on it: Gatsby, React, i18next and styled-components.
module.exports = {
  trailingSlash: 'never',
  jsxRuntime: 'automatic',
  plugins: [
    {
      resolve: 'gatsby-plugin-react-i18next',
      options: { languages: ['es'], defaultLanguage: 'es', redirect: false },
    },
    'gatsby-plugin-styled-components',
  ],
};
