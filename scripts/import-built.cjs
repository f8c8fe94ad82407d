// Starts the built command. It has a file to itself because to an old Node `import()` is a syntax error.
const built = '../server/dist/deerwood.js';
import(built);
