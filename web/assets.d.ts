// Texts that scripts/lib/site.ts builds into the script.
declare module "asset:*" {
  const text: string;
  export default text;
}
