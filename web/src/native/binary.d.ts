/** The WebAssembly module, gzipped and in base64. scripts/embed.js writes it. */
export declare const binary: string;
