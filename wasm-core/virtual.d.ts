/** Made by build/vite-plugin.ts: by "family-build", a chunk with the module in base64. */
declare module 'virtual:wasm-modules' {
  const chunks: Record<string, () => Promise<{ default: string }>>;
  export default chunks;
}
