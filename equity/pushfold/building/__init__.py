"""Making `matchups.npz` from the kernels. It imports numba, which solving never needs."""
