"""Our passes, one to a file. `pipeline.registry` lists them."""
