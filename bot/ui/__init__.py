"""What the features share of Discord: answering, replies, options, pictures and wording."""
