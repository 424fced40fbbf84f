export default {
  base: './',
  build: {
    target: 'es2022', // for top-level await
    outDir: '../build/page',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
  },
  worker: { format: 'es' },
};
