// Plain JavaScript, so that an older Node says this and not that it cannot read the rest.
if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`fleetless: This needs Node 26 or later, but ${process.execPath} is ${process.version}.`);
  process.exit(1);
}
