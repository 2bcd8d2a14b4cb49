# shellcheck shell=bash
# Installs the real programs and data that tests run against, and exports where they are.
peers=/var/cache/fleetless-peers
mkdir -p "$peers/bin"

# glewlwyd is only unpacked, because installing it sets up a database and a service. These are its libraries.
glewlwyd_needs=(sqlite3 libcbor0.8 libconfig9 libhoel1.4 libiddawc1.1 libldap-2.5-0 liboath0 librhonabwy1.1 libulfius2.7
  libjs-jquery)
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
  chromium nats-server "${glewlwyd_needs[@]}" >/dev/null

(
  cd "$peers" || exit
  rm -rf glewlwyd ./*.deb
  apt-get download -qq -o APT::Sandbox::User=root glewlwyd glewlwyd-common
  for package in ./*.deb; do dpkg -x "$package" glewlwyd; done
)

micromamba create --yes --quiet --prefix "$peers/conda" --override-channels --channel conda-forge \
  seaweedfs docker-compose example-robot-data pybullet
# Only these two go on PATH: the rest of that folder would hide the machine's own Python and tools.
ln -sf "$peers"/conda/bin/{weed,docker-compose} "$peers/bin"

# Other people's MCP clients. They are too large to be dependencies of every checkout.
npm install --prefix "$peers/mcp" --silent --ignore-scripts --no-audit --no-fund \
  @modelcontextprotocol/conformance@0.2.0-alpha.12 @modelcontextprotocol/inspector@2.19.0 mcp-remote@0.18.3
ln -sf "$peers"/mcp/node_modules/.bin/{conformance,mcp-inspector,mcp-remote} "$peers/bin"

export PATH="$peers/bin:$PATH:/usr/sbin"
export FLEETLESS_TEST_GLEWLWYD="$peers/glewlwyd"
export FLEETLESS_TEST_ROBOT_DATA="$peers/conda"
