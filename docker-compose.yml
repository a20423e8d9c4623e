# docker compose up --scale worker=4
x-confined: &confined
  init: true
  read_only: true
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true
  restart: unless-stopped

x-warpopt: &warpopt
  <<: *confined
  build: .
  user: "10001:10001"
  tmpfs:
    - /tmp
  stop_grace_period: 150s # For the running compiles to finish.
  depends_on:
    - redis

services:
  api:
    <<: *warpopt
    # With WARPOPT_TOKEN set, a token is needed all the same. Set it before you publish more widely.
    command: ["serve", "--broker", "redis://redis:6379/0", "--no-auth"]
    environment:
      WARPOPT_TOKEN: ${WARPOPT_TOKEN:-}
    ports:
      - "127.0.0.1:8000:8000"
    networks:
      - default
      - inner

  worker:
    <<: *warpopt
    command: ["worker", "--broker", "redis://redis:6379/0"]
    healthcheck:
      disable: true # The image's check is the API's.
    networks:
      - inner

  redis:
    <<: *confined
    image: redis:7-alpine
    user: redis
    command: ["redis-server", "--save", "", "--maxmemory", "2gb", "--maxmemory-policy", "volatile-lru"]
    networks:
      - inner

networks:
  inner:
    internal: true # No way out, and no way in but the API.
