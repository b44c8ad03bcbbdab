/** The script that loads the site's worker. `cargo xtask dist` writes it. */
declare const bindings: string;
export default bindings;
