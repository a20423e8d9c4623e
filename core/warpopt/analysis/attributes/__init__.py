"""The attributes of `analysis.solver`, one to a file.

They ask each other in circles, so these modules import one another whole, and not by name.
"""
