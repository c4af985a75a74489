import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the site works from any folder of any server.
  base: './',
  // The package is in the folder above, and the dragonfly is among the repository's assets.
  server: { fs: { allow: ['..', '../../assets'] } },
  build: { target: 'es2022', chunkSizeWarningLimit: 1500, reportCompressedSize: false },
});
