"""What the APIs and the nodes of a cluster tell each other through Redis.

A Celery message only wakes a worker, which then takes the oldest job from this board. Celery's
public means cannot do the rest: `revoke` leaves a message in the queue and reaches only the nodes
that are connected, the queue has no bound, results expire and so can be evicted, and its heartbeat
tells that a node lives, not that a job does, nor that anyone still waits for it.

    warpopt:nodes            for each node that takes jobs, until when that holds
    warpopt:leases           for each ticket, until when its API wants it
    warpopt:sizes            for each ticket, the bytes that it has reserved
    warpopt:waiting:BUILD    the tickets that no worker has taken, by age; infinite while uploading
    warpopt:ticket:NAME:     job, as JSON; state, with its `queue` and until when its worker is
                             `alive`; reply, a list that gets the result or the error

No key has a TTL, since `volatile-lru` would evict it with the cache. Instead each script first
drops what is overdue, by Redis's clock. Having begun with a write, a script may go on writing when
Redis is full, so beats and replies always get through.
"""

from __future__ import annotations

import uuid
from dataclasses import dataclass, field
from typing import Any

import redis
import redis.asyncio

from warpopt_service.fingerprint import fingerprint

BEAT_SECONDS = 1
SILENCE_SECONDS = 10  # After this long without a beat, the other side is taken to be gone.

_PRELUDE = f"""
local build, name = ARGV[1], ARGV[2]
local waiting = 'warpopt:waiting:' .. build
local clock = redis.call('TIME')
local now = clock[1] + clock[2] / 1e6
local due = now + {SILENCE_SECONDS}

local function key(ticket, part) return 'warpopt:ticket:' .. ticket .. ':' .. part end

local function drop(ticket)
  redis.call('ZREM', redis.call('HGET', key(ticket, 'state'), 'queue') or waiting, ticket)
  redis.call('DEL', key(ticket, 'job'), key(ticket, 'state'), key(ticket, 'reply'))
  redis.call('HDEL', 'warpopt:sizes', ticket)
  redis.call('ZREM', 'warpopt:leases', ticket)
end

local function is_wanted() return redis.call('EXISTS', key(name, 'state')) == 1 end

local function is_at_work(ticket, node)
  redis.call('HSET', key(ticket, 'state'), 'alive', due)
  redis.call('ZADD', 'warpopt:nodes', 'XX', due, build .. node)  -- Not once it has left.
end

local function count_nodes()
  local count = 0
  for _, node in ipairs(redis.call('ZRANGE', 'warpopt:nodes', 0, -1)) do
    if node:sub(1, #build) == build then count = count + 1 end
  end
  return count
end

redis.call('ZREMRANGEBYSCORE', 'warpopt:nodes', 0, now)
for _, ticket in ipairs(redis.call('ZRANGEBYSCORE', 'warpopt:leases', 0, now)) do drop(ticket) end
"""


@dataclass(frozen=True)
class Script:
    """One atomic step. `name` is that of the ticket or node that it is about."""

    body: str

    def __call__(
        self, client: redis.Redis | redis.asyncio.Redis, name: str = "", *more: str | int | bytes
    ) -> Any:
        arguments: list[Any] = [fingerprint(), name, *more]
        return client.eval(_PRELUDE + self.body, 0, *arguments)


@dataclass(frozen=True)
class Ticket:
    """One attempt at one job."""

    name: str = field(default_factory=lambda: uuid.uuid4().hex)

    def key(self, part: str) -> str:
        return f"warpopt:ticket:{self.name}:{part}"


# The API's steps.

count_nodes = Script("return count_nodes()")
count_waiting = Script("return redis.call('ZCOUNT', waiting, 0, '(inf')")
count_tickets = Script("return redis.call('ZCARD', 'warpopt:leases')")

reserve = Script("""
local size, room, places = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
if is_wanted() then return 'reserved' end
if redis.call('ZCARD', waiting) >= places then return 'no place' end
for _, held in ipairs(redis.call('HVALS', 'warpopt:sizes')) do room = room - held end
if size > room then return 'no room' end
redis.call('ZADD', 'warpopt:leases', due, name)
redis.call('HSET', 'warpopt:sizes', name, ARGV[3])
redis.call('HSET', key(name, 'state'), 'queue', waiting)
redis.call('SET', key(name, 'job'), '')
redis.call('ZADD', waiting, 'inf', name)
return 'reserved'
""")

enqueue = Script("redis.call('ZADD', waiting, 'XX', ARGV[3] == 'first' and 0 or now, name)")

renew = Script("""
if not is_wanted() then return 'forgotten' end
redis.call('ZADD', 'warpopt:leases', due, name)
local alive = redis.call('HGET', key(name, 'state'), 'alive')
if not alive then return count_nodes() > 0 and 'waiting' or 'unserved' end
if tonumber(alive) > now or redis.call('EXISTS', key(name, 'reply')) == 1 then return 'running' end
return 'silent'
""")

withdraw = Script("drop(name)")

# A node's steps.

announce = Script("redis.call('ZADD', 'warpopt:nodes', due, build .. name)")
leave = Script("redis.call('ZREM', 'warpopt:nodes', build .. name)")

take = Script("""
local ticket = redis.call('ZRANGEBYSCORE', waiting, 0, '(inf', 'LIMIT', 0, 1)[1]
if not ticket then return false end
redis.call('ZREM', waiting, ticket)
is_at_work(ticket, name)
return ticket
""")

beat = Script("""
if not is_wanted() then return 0 end
is_at_work(name, ARGV[3])
return 1
""")

reply = Script("""
if is_wanted() and redis.call('DEL', key(name, 'job')) == 1 then
  redis.call('RPUSH', key(name, 'reply'), ARGV[3])
end
""")
