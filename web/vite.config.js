export default {
  base: './',
  build: { outDir: '../build/page', emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
  worker: { format: 'es' },
};
