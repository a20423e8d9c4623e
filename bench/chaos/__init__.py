"""A cluster under mixed traffic, while its parts are killed: does it stay right, and heal?"""
