"""The steps that write a job's `fp` and `assume` into the IR, before any pipeline."""
