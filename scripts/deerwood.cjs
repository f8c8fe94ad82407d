#!/usr/bin/env node
// The installed `deerwood` command: the built one, behind the check of Node's version.
require('./require-node.cjs');
// By a name, since the type checker would follow a literal path into the bundle.
const built = '../server/dist/deerwood.js';
import(built);
