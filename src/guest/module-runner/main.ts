export async function main(): Promise<void> {
  throw new Error('Not built yet.');
}
