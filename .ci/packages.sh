#!/usr/bin/env bash
# Installs what is committed as a user would, into empty folders, and runs the demo's tests on the installed commands.
# `.ci/packages.sh git` installs the server from the repository's URL in place of its tarball.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git clone --quiet . "$work/clone"

(cd "$work/clone" && npm pack --silent && npm run --silent pack-bridge)
mv "$work"/clone/fleetless-bridge-*.tgz "$work/fleetless-bridge.tgz"
mv "$work"/clone/fleetless-*.tgz "$work/fleetless.tgz"
rm -rf "$work/clone"

server="$work/fleetless.tgz"
if [[ ${1:-} == git ]]; then server="git+file://$PWD#$(git rev-parse HEAD)"; fi

install() {
  mkdir -p "$work/$1" "$work/bin"
  npm install --prefix "$work/$1" --no-audit --no-fund --loglevel=error "$2"
  # The tests run with PostgreSQL on PATH. The command must find it by itself.
  printf '#!/usr/bin/env bash\nPATH=%q exec %q "$@"\n' "$PATH" "$work/$1/node_modules/.bin/$1" >"$work/bin/$1"
  chmod +x "$work/bin/$1"
}
install fleetless "$server"
install fleetless-bridge "$work/fleetless-bridge.tgz"
test ! -e "$work/fleetless-bridge/node_modules/argon2"

export FLEETLESS_TEST_INSTALLED="$work/bin"
npm test -- apps/server/test/production/demo.test.ts
# With CI set, this shows that the clients of NATS and S3 work inside the bundle too.
npm test -- apps/server/test/production/replicas.test.ts --testNamePattern 'whole main job'
