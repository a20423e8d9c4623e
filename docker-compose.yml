services:
  warpopt:
    build: .
    init: true
    ports:
      - "127.0.0.1:8000:8000" # The service has no access control, so it stays on loopback.
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    restart: unless-stopped
