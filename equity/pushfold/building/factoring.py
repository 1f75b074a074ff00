"""A three-way table as a short sum of products: CP decomposition by alternating least squares."""

import numpy as np

from equity.pushfold.matchups import Floats

# Without a small penalty, components grow huge and cancel each other, which half precision cannot keep.
_RIDGE = 0.05


def factor(table: Floats, weights: Floats, components: int, sweeps: int, rng: np.random.Generator) -> Floats:
    """By [class, axis, component]. An error counts in proportion to the weights of its three classes."""
    size = len(table)
    weighted = table * np.einsum("a,b,c->abc", weights, weights, weights)
    scale = np.sqrt(np.mean(weighted**2))
    flat = weighted.reshape(size * size, size) / scale
    first, second, third = (rng.normal(size=(3, size, components)) * weights[:, None] * 0.2).astype(
        np.float32
    )
    for sweep in range(sweeps):
        ridge = max(_RIDGE, 0.9**sweep)  # a stiff start avoids poor local optima
        without_third = (flat @ third).reshape(size, size, components)
        first = _best(np.einsum("abr,br->ar", without_third, second), second, third, ridge)
        second = _best(np.einsum("abr,ar->br", without_third, first), first, third, ridge)
        third = _best(flat.T @ (first[:, None] * second).reshape(-1, components), first, second, ridge)
        factors = np.stack([first, second, third])
        lengths = np.maximum(np.linalg.norm(factors, axis=1, keepdims=True), 1e-6)
        first, second, third = factors / lengths * np.cbrt(lengths.prod(axis=0))
    unweighted: Floats = np.stack([first, second, third], axis=1) * np.cbrt(scale) / weights[:, None, None]
    return unweighted


def _best(projected: Floats, one: Floats, other: Floats, ridge: float) -> Floats:
    """The least-squares factor for one axis, with the other two held still."""
    gram = (one.T.astype(float) @ one) * (other.T.astype(float) @ other) + ridge * np.eye(one.shape[1])
    return np.linalg.solve(gram, projected.T).T.astype(np.float32)
