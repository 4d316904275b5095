/** Files of lang/en/, merged and nested by bundling/strings.mjs. */
declare module "strings:*" {
  type Strings = { [name: string]: string | Strings };
  const strings: Strings;
  export default strings;
}
