/** Files of lang/en/, merged by bundling/strings.mjs. */
declare module "strings:*" {
  const strings: Record<string, string>;
  export default strings;
}
