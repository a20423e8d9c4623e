"""Where compiles run. The API sees only `pool.Pool`."""
