// Importing this makes a process stop in good order when its parent or its terminal is gone.
const parent = process.ppid;
const stop = (): boolean => process.kill(process.pid, 'SIGTERM');

process.on('SIGHUP', stop);

// A parent that is killed outright passes no signal on.
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  stop();
}, 200).unref();
