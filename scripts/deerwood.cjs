#!/usr/bin/env node
// The installed `deerwood` command: the built one, behind the check of Node's version.
require('./require-node.cjs');
require('./import-built.cjs');
