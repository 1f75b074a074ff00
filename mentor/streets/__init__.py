"""One hand, street by street: `analysis` has the figures, and `telling` the words."""
