"""/results: correcting, claiming, importing, exporting and forgetting."""
