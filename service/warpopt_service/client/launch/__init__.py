"""`warpopt launch`: runs the steps of a clang command, with warpopt as the device optimizer."""
