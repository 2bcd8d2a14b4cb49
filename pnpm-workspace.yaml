packages:
  - apps/*
  - packages/*
  - bench

# No dependency needs its install script.
allowBuilds:
  "@prisma/engines": false
  argon2: false
  prisma: false
