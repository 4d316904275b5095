/** `npm run build`: bundles the Foundry module and the web page, each into its own dist/ folder. */
import { bundleModule } from "./module.mjs";
import { replaceFolder } from "./output.mjs";
import { bundlePage } from "./page.mjs";

const [module, page] = await Promise.all([bundleModule(), bundlePage()]);
replaceFolder("foundry-module/dist", module);
replaceFolder("companion/web/dist", page);
