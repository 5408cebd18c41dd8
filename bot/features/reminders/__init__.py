"""/remind: a private nudge on a day when a streak is at risk."""
