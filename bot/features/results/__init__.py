"""Recording pastes, and /results: corrections, claims, imports, exports and forgetting."""
