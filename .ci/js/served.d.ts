// Modules that the server writes as they are asked for, so that no file holds them.

declare module "*/constants.js" {
  const constants: Record<string, any>;
  export default constants;
}

declare module "*/catalogue.js" {
  const catalogue: Record<string, any>;
  export default catalogue;
}

declare module "*/icons.js" {
  const outlines: Record<string, string>;
  export default outlines;
}

// A game's own ./i18n.js has the same exports as the box's.
declare module "*/i18n.js" {
  export * from "web/i18n.js";
}
