"""The compiled arithmetic. Importing a module of this package imports numba, so do it only where needed.

Kernels check no bounds: their callers validate first. Numba's cache freezes global arrays and notices only
changes to a kernel's own file, so tables are passed as arguments.
"""
