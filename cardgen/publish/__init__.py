"""Stage 7: builds, manifests, comparison of editions and the preview server."""
