"""Values in, messages out: the wording, buttons and pictures of every reply, within Discord's limits."""
