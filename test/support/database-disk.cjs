// Preloaded into the database's thread: records each fsync, and fails calls while a marker file exists.
/* global process */
const fs = require('node:fs');
const { join } = require('node:path');

const directory = process.env.WATCHED_DISK;
const { fsyncSync, writeSync } = fs;

fs.writeSync = (descriptor, ...rest) => {
  if (fs.existsSync(join(directory, 'full')) && fs.fstatSync(descriptor).isFile()) {
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  }
  return writeSync(descriptor, ...rest);
};

fs.fsyncSync = (descriptor) => {
  if (fs.existsSync(join(directory, 'broken'))) {
    throw Object.assign(new Error('i/o error'), { code: 'EIO' });
  }
  fsyncSync(descriptor);
  fs.appendFileSync(join(directory, 'flushed-inodes'), `${fs.fstatSync(descriptor).ino}\n`);
};
