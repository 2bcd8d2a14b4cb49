packages:
  - apps/*
  - packages/*
  - bench

# The root's `prepare` builds the packages for npm, and itself runs `pnpm install`.
ignoreScripts: true

# No dependency needs its install script.
allowBuilds:
  "@prisma/engines": false
  argon2: false
  prisma: false
  cpu-features: false
  protobufjs: false
  ssh2: false

skills:
  dirs: []
