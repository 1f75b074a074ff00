"""An import: keep the upload, list its files in batches, read each batch, stage its texts, rebuild."""
