packages:
  - apps/*
  - packages/*
  - bench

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
